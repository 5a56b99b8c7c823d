import json

from tests.engine.wordings import FILES, MANUAL, load, reading

for path in FILES:
    batch, reader = load(path)
    for wording in batch["wordings"]:
        if wording.get("reading", MANUAL) == MANUAL:
            wording["reading"] = reading(reader, wording)
            if wording["reading"] != MANUAL:
                print(wording["text"], wording["meaning"], wording["reading"], sep="\n    ")
    path.write_text(json.dumps(batch, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    automatic = sum(wording["reading"] != MANUAL for wording in batch["wordings"])
    print(f"{path.name}: {automatic} of {len(batch['wordings'])} are automatic")
