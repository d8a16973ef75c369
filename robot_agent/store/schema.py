"""The tables of a memory file."""

APPLICATION_ID = 0x52414D53
VERSION = 1

# Every row with household content hangs off a record, whose id is never reused.
STATEMENTS = (
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE people (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE COLLATE NOCASE)",
    """CREATE TABLE records (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        source TEXT NOT NULL,
        text TEXT NOT NULL,
        time_s REAL NOT NULL,
        utc_offset_s INTEGER NOT NULL,
        until_s REAL,
        accessed_s REAL NOT NULL,
        importance REAL NOT NULL,
        speaker_id INTEGER REFERENCES people,
        subject_id INTEGER REFERENCES people,
        room TEXT,
        visibility TEXT NOT NULL,
        owner_id INTEGER REFERENCES people,
        ref TEXT,
        superseded_by INTEGER REFERENCES records ON DELETE SET NULL
    )""",
    "CREATE INDEX records_by_source ON records (source, time_s)",
    "CREATE INDEX records_by_subject ON records (subject_id, source, time_s) WHERE subject_id IS NOT NULL",
    "CREATE INDEX records_by_speaker ON records (speaker_id, source, time_s) WHERE speaker_id IS NOT NULL",
    "CREATE INDEX records_by_successor ON records (superseded_by) WHERE superseded_by IS NOT NULL",
    """CREATE TABLE witnesses (
        record_id INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
        person_id INTEGER NOT NULL REFERENCES people,
        PRIMARY KEY (record_id, person_id)
    ) WITHOUT ROWID""",
    """CREATE TABLE derivations (
        record_id INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
        source_id INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
        cited INTEGER NOT NULL,
        PRIMARY KEY (record_id, source_id)
    ) WITHOUT ROWID""",
    "CREATE INDEX derivations_by_source ON derivations (source_id)",
    """CREATE TABLE vectors (
        record_id INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE,
        vector BLOB NOT NULL
    )""",
    "CREATE VIRTUAL TABLE words USING fts5(text, content=records, content_rowid=id, tokenize='porter unicode61')",
    """CREATE TRIGGER index_words AFTER INSERT ON records BEGIN
        INSERT INTO words (rowid, text) VALUES (new.id, new.text);
    END""",
    """CREATE TRIGGER unindex_words AFTER DELETE ON records BEGIN
        INSERT INTO words (words, rowid, text) VALUES ('delete', old.id, old.text);
    END""",
    """CREATE TABLE items (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        type TEXT NOT NULL,
        record_id INTEGER REFERENCES records ON DELETE CASCADE,
        data TEXT NOT NULL
    )""",
    "CREATE INDEX items_by_record ON items (record_id)",
)
