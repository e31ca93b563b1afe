"""Writes tabwarden/outcome.py from docs/outcome.schema.json. With --check, it fails if that file is stale."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
SCHEMA = HERE / "../../docs/outcome.schema.json"
TYPES = HERE / "tabwarden/outcome.py"

HEADER = (
    '''"""The types of an outcome. host/python/generate_outcome.py writes this file from the schema."""'''
)
OPTIONS = """--input-file-type jsonschema --output-model-type typing.TypedDict --target-python-version 3.10
    --use-schema-description --use-field-description --use-single-line-docstring --no-use-closed-typed-dict
    --disable-warnings --formatters builtin"""


def drop_null(member: dict[str, Any]) -> None:
    if isinstance(member.get("type"), list):
        member["type"] = [name for name in member["type"] if name != "null"]
    if "anyOf" in member:
        member["anyOf"] = [choice for choice in member["anyOf"] if choice != {"type": "null"}]


def generate() -> str:
    schema = json.loads(SCHEMA.read_text(encoding="utf-8"))
    # The schema lets an optional member be null, but Tabwarden leaves such a member out.
    for record in [schema, *schema["definitions"].values()]:
        for name, member in record.get("properties", {}).items():
            if name not in record.get("required", []):
                drop_null(member)
    command = [
        sys.executable,
        "-m",
        "datamodel_code_generator",
        *OPTIONS.split(),
        "--custom-file-header",
        HEADER,
    ]
    return subprocess.check_output(command, input=json.dumps(schema), encoding="utf-8").rstrip() + "\n"


if sys.argv[1:] != ["--check"]:
    TYPES.write_text(generate(), encoding="utf-8")
elif TYPES.read_text(encoding="utf-8") != generate():
    sys.exit("tabwarden/outcome.py is stale. Run host/python/generate_outcome.py to write it again.")
