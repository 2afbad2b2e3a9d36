"""The site: an edition becomes Markdown, and MkDocs turns that into static files."""
