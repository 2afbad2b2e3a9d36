"""The JSON Schema of entry.yaml, for editors: the model, widened by the shorthands that it accepts."""

from typing import Any, get_args

from catalog.model import limits
from catalog.model.entry import PROVENANCE_KEYS, Facts, Origin

Schema = dict[str, Any]


def entry_schema() -> Schema:
    schema = Facts.model_json_schema()
    models = schema["$defs"]
    for model in (schema, *models.values()):
        for name, field in model["properties"].items():
            model["properties"][name] = _as_written(field, required=name in model.get("required", ()))
    # The model lets a text stand for these, so their rules for fields apply to maps alone.
    models["Words"] |= {"type": ["object", "string"], "minProperties": 1, "maxLength": limits.TEXT_CHARACTERS}
    models["Picture"] |= {"type": ["object", "string"]}
    models["Provenance"] = _provenance(models["Provenance"])
    schema["properties"]["provenance"]["anyOf"][0]["propertyNames"] = {"enum": list(PROVENANCE_KEYS)}
    return {"$schema": "http://json-schema.org/draft-07/schema#", **schema, "title": "Fogliaccio entry"}


def _as_written(field: Schema, *, required: bool) -> Schema:
    """A field that may be left blank if it is optional, and be one bare item if it is a list."""
    rule = {key: value for key, value in field.items() if key not in ("title", "default", "description")}
    forms = [form for form in rule.get("anyOf", [rule]) if form != {"type": "null"}]
    if rule.get("type") == "array":
        forms.append(rule["items"])
    if not required:
        forms.append({"type": "null"})
    return {"description": field["description"], **({"anyOf": forms} if len(forms) > 1 else forms[0])}


def _provenance(fields: Schema) -> Schema:
    outside = {"properties": {"origin": {"const": "outside"}}, "required": ["origin"]}
    return {
        "description": fields.pop("description"),
        "anyOf": [
            {"enum": [origin for origin in get_args(Origin) if origin != "outside"]},
            {**fields, "if": outside, "then": {"required": ["source"]}},
        ],
    }
