"""A Word document in, as an article of an issue.

File (opening) → XML that mammoth reads whole (preparing) → Markdown (converting, inline, pictures)
→ the issue's folder (placing, contents).
"""
