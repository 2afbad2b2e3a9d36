"""A row's terms, parted into those that the entry lists and those that a model added.

A sheet's `mechanisms` holds both, and its `mechanisms_added` says which are the model's.
"""

from functools import partial

from catalog.model.entry import ADDED
from catalog.reading.vocabulary import Vocabulary
from catalog.sheets.faults import Remarks
from catalog.sheets.merging import parted
from catalog.sheets.records import Record
from catalog.sheets.rows import Given
from playable.core.errors import quoted


def sort_terms(record: Record, row: Given, vocabulary: Vocabulary, remarks: Remarks) -> None:
    if "needs" in record:
        record["needs"] = parted(record["needs"], partial(vocabulary.id_of, "needs"))
    for kind, added in ADDED.items():
        for key in {kind, added} & record.keys():
            record[key] = parted(record[key], partial(vocabulary.id_of, kind))
        listed, ours = record.get(kind, []), record.get(added, [])
        # With no column for them, a model's terms stay as they are. What is no list is the model's to refuse.
        if kind not in row.values or not (isinstance(listed, list) and isinstance(ours, list)):
            continue
        for term in ours if added in row.values else ():
            if term not in listed and isinstance(term, str) and vocabulary.id_of(kind, term):
                cause = f"“{quoted(term)}” is marked as added, but is not among the row's {kind}"
                remarks.refuse(row.spot_of(added), cause, "Write it in both cells, or in neither.")
        record[kind] = [term for term in listed if term not in ours]
