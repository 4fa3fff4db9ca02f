import csv
import random

import pytest

from moralflow.data.reader.records import read_records
from moralflow.errors import Caveat, UserError


def cells(tmp_path, text, required=("text",)):
    path = tmp_path / ("a.tsv" if "\t" in text else "a.csv")
    path.write_text(text)
    return read_records(path, required).text.tolist()


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ('id\ttext\n1\t"Go" she said.\n2\tHm', ['"Go" she said.', "Hm"]),
        ('id,text\n1,"Go" she said.\n2,Hm', ['"Go" she said.', "Hm"]),
        ('id\ttext\n1\t"Go"\n2\tA 3" nail', ['"Go"', 'A 3" nail']),
        ('id\ttext\n1\t"Never closed\n2\tHm', ['"Never closed', "Hm"]),
        ('id\ttext\n1\t"Two\nlines"\n2\t"""Go"""', ["Two\nlines", '"Go"']),
        ('id,text\n1,"Dear Al\nThanks, Bo"\n2,Hm', ["Dear Al\nThanks, Bo", "Hm"]),
        ("Prompts\n\ntext\nSlow, but sure\nHm\n\nSource: ours", ["Slow, but sure", "Hm"]),
        ("text\nOne\n\nTwo\n\nNote: three", ["One", "Two", "Note: three"]),
        ("text\nOne\nTwo\n\n*sighs* Three", ["One", "Two", "*sighs* Three"]),
        ('text\nOne\nTwo\n\n"# Task\nDo it"', ["One", "Two", "# Task\nDo it"]),
        ("text,kind\nOne,a\n\nTwo,", ["One", "Two"]),
        ("id,text,\n1,One,a margin note\n2,Two,", ["One", "Two"]),
        ("id,text\n1,One,\n2,Two,", ["One", "Two"]),
        ("id,text,notes\n1,One\n2,Two,check\n3,Three", ["One", "Two", "Three"]),
        ("| id | text |\n|---|---|\n| 1 | One, two |", ["One, two"]),
        ("id,text\n1,One\n\ufeffid,text\n2,Two", ["One", "Two"]),
    ],
)
@pytest.mark.filterwarnings("ignore::moralflow.errors.Caveat")
def test_text_as_people_type_it(tmp_path, text, right):
    assert cells(tmp_path, text) == right


def test_no_note_is_left_out_in_silence(tmp_path):
    with pytest.warns(Caveat, match=r"From row 5 on, a\.csv is taken as notes"):
        assert cells(tmp_path, "text\nOne\nTwo\n\nNote: I am a nurse.") == ["One", "Two"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,text,\n1,Slow, but sure,\n2,Hm,", "row 2: more cells"),
        ("id,text,\n1,Slow, but sure\n2,Hm,", "row 2: more cells"),
        ("id,text,\n1,Red,green\n2,Hm", "row 2: more cells"),
        ("id,text,\n1,It costs 1,000\n2,Hm,", "row 2: more cells"),
        ("id,text,notes\n1,Slow, but sure,\n2,Hm,", "row 2: more cells"),
        ("id,text,notes\n1,Red,green,\n2,Hm,", "row 2: more cells"),
        ("id,text,kind\n1,One,a\n2,b\n3,Three,c", "row 3: fewer cells .* 'kind'"),
        ("id,text\n1,One\nand more\n2,Two", "row 3: fewer cells .* 'text'"),
        ('id\ttext\n1\t"Open\n2\tA nail of 3"\n3\tHm', "row 2: a quote opens here"),
        ('id,text\nq9,"Open\nq10,Two\nq11,A nail of 3"\nq12,"a, b"', "row 2: a quote opens here"),
        ('text,kind\n"Open one,a\nThe second,b\nA nail of 3",c', "row 2: a quote opens here"),
        ("id,text\n1,One\ntext,id\nTwo,2", "row 3: the header comes again"),
        ("Mine\n,id,body\n0,1,text me\n1,2,Hm", "row 2 has no column 'text'. Found: id, body"),
        ("body\nSlow, but sure\nHm\nOh", "row 1 has no column 'text'. Found: body"),
    ],
)
def test_what_could_be_read_in_two_ways_is_refused(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        cells(tmp_path, text)


def test_a_value_that_is_also_a_columns_name_does_not_make_a_header(tmp_path):
    with pytest.raises(UserError, match="Found: left, right, label"):
        cells(tmp_path, "left,right,label\nUp,Down,a", ["a", "b", "winner"])


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_what_a_program_wrote_is_read_back(tmp_path, separator, quoting):
    draw, parts = random.Random(0), ["word", " ", ", ", "; ", '"', "\n", "|", "é", "7", "'"]
    texts = [f"A {''.join(draw.choices(parts, k=8))}." for _ in range(300)]
    with (tmp_path / "a.csv").open("w", newline="") as file:
        writer = csv.writer(file, delimiter=separator, quoting=quoting)
        writer.writerows([("id", "text", "kind"), *((n, t, "") for n, t in enumerate(texts))])
    assert read_records(tmp_path / "a.csv", ["text"]).text.tolist() == texts
