"""Formats that players have and we do not read, known by sight so that a refusal can name them."""

import re

LOOKED_AT = 20_000  # bytes
SIGNATURES = {
    "XQF": rb"\AXQ[\x01-\x1f][\x00-\xff]{1000}",
    "CBR/CBL": rb"\ACCBridge",
    "WTHOR": rb"(?s)\A[\x13\x14][\x00-\x63][\x01-\x0c][\x01-\x1f].{3}\x00.{3}[\x00\x07\x08][\x00\x08\x0a]",
    "RenLib": rb"\A\xffRenLib",
    "ZIP": rb"\APK\x03\x04",
    "GGF": rb"\(;GM\[Othello\]",
    "GIB": rb"(?m)\A.{0,3}\\HS\s",
    "NGF": rb"(?m)^PM[A-Z]{2}[BW][A-Z]{4}\s*$",
    "UGF": rb"(?m)^Ver=UG[FI]",
    "PSQ": rb"\APiskvorky ",
    "JKF": rb'(?s)\A.{0,3}\s*\{(?=.*"header"\s*:\s*\{)(?=.*"moves"\s*:\s*\[\s*\{)',
    "DhtmlXQ": rb"\[DhtmlXQ_(?:movelist|binit)\]",
}


def foreign_format(data: bytes) -> str | None:
    return next((name for name, sign in SIGNATURES.items() if re.search(sign, data[:LOOKED_AT])), None)
