"""Text is kept unless it is surely furniture, and whatever is left out is listed."""

import base64
from email.message import EmailMessage

import pytest
from asn1crypto.cms import ContentInfo
from support.text_reading import (
    left_out,
    lines,
    odt_file,
    paragraph,
    picture_of,
    read,
    run,
    warning_codes,
    word_file,
)

from tosguard.core.document import Source
from tosguard.core.progress import ignore_progress
from tosguard.jobs.folder_files import files_in
from tosguard.reading.documents import read_document
from tosguard.reading.left_out import might_hold_terms

CLAUSE = "We may terminate your account at any time, and we keep all fees that you have paid."
FILLER = "The shop opens at nine in the morning and closes at five, on every day but Sunday. " * 4


def page(body):
    return f"<!doctype html><html><body><div>{FILLER}</div>{body}</body></html>".encode()


@pytest.mark.parametrize(
    "text",
    [
        "No refunds.",
        "Late fee: £5",
        "Die Kaution wird nicht erstattet.",
        "Nous pouvons modifier les tarifs.",
        "La fianza no se devuelve en ningún caso.",
        "Wij kunnen deze voorwaarden en de prijzen op elk moment wijzigen.",
    ],
)
def test_what_might_hold_terms(text):
    assert might_hold_terms(text)


@pytest.mark.parametrize(
    "text",
    [
        "Page 2 of 5",
        "Acme Gym Membership Terms and Conditions",
        "Allgemeine Geschäftsbedingungen der Acme GmbH",
        "© 2025 Acme Ltd. All rights reserved.",
        "You need to enable JavaScript to run this app.",
    ],
)
def test_what_holds_none(text):
    assert not might_hold_terms(text)


@pytest.mark.parametrize(
    "wrapper",
    [
        "<footer><a href='/'>Home</a><p>{}</p></footer>",
        "<aside><a href='/'>More</a><p>{}</p></aside>",
        "<div id='consent'>We set a cookie. {}<button>I agree</button></div>",
        "<dialog>Cookies keep your basket. {}<button>Close</button></dialog>",
        "<div class='promo-bar'>{}</div>",
        "<noscript>{}</noscript>",
        "<div><template shadowrootmode='open'><p>{}</p></template></div>",
        "<iframe srcdoc='<p>{}</p>'></iframe>",
        "<iframe src='data:text/html,<p>{}</p>'></iframe>",
        "<svg><text>{}</text></svg>",
        "<span class='sr-only'>{}</span>",
        "<img src='terms.png' alt='{}'>",
    ],
)
def test_a_clause_in_a_pages_corner_is_read(wrapper):
    document = read(page(wrapper.format(CLAUSE)))
    assert CLAUSE in document.text
    assert document.warnings == ()


def test_a_policys_section_on_cookies_is_no_banner():
    section = "<div id='cookies'><h2>Cookies</h2>We set cookies.<button>Manage</button></div>"
    assert "We set cookies." in read(page(section)).text


@pytest.mark.parametrize("name", ["announcement", "bg-red p-2"])
def test_an_advertisement_is_listed_and_not_read(name):
    offer = "Summer sale! Get two months at half price."
    bar = f"<div class='{name}'>{offer} <a href='/sale'>Shop</a></div>"
    content = f"<html><body>{bar}<main>{FILLER}</main>".encode()
    assert lines(content) == [FILLER.strip()]
    assert left_out(content) == [("furniture", f"{offer} Shop")]
    assert warning_codes(content) == []


def test_controls_inside_a_sentence_are_part_of_it():
    body = (
        "<p>A <button>cancellation fee</button> of <input value='£90'> is due for <select>"
        "<option>one<option selected>two</select> years.</p>"
    )
    assert lines(page(body))[-1] == "A cancellation fee of £90 is due for two years."


@pytest.mark.parametrize(
    ("frame", "codes"),
    [
        ("<iframe src='https://acme.invalid/legal'></iframe>", ["unread_content"]),
        ("<embed src='terms.pdf'>", ["unread_content"]),
        ("<iframe src='https://www.youtube.invalid/embed/1'></iframe>", []),
    ],
)
def test_a_frame_that_was_not_saved(frame, codes):
    assert warning_codes(page(FILLER * 9 + frame)) == codes


@pytest.mark.parametrize("ending", ["_files", "-Dateien", "_pliki", "_elemei"])
def test_the_folder_beside_a_saved_page(ending, tmp_path):
    path = tmp_path / "My terms.html"
    path.write_bytes(page(f"<iframe src='./My%20terms{ending}/frame.html'></iframe>"))
    for folder in (f"My terms{ending}", "My terms_old"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "frame.html").write_text(f"<p>{CLAUSE}")
    assert CLAUSE in read_document(Source("", path), None, "auto", ignore_progress).text
    assert files_in(str(tmp_path)) == [str(path), str(tmp_path / "My terms_old" / "frame.html")]


@pytest.mark.parametrize("address", ["diary.html", "terms_files/../diary.html"])
def test_a_page_brings_no_other_file_into_its_text(address, tmp_path):
    (tmp_path / "terms_files").mkdir()
    (tmp_path / "diary.html").write_text(f"<p>{CLAUSE}")
    (path := tmp_path / "terms.html").write_bytes(page(f"<iframe src='{address}'></iframe>"))
    assert CLAUSE not in read_document(Source("", path), None, "auto", ignore_progress).text


def mail_with(picture):
    message = EmailMessage()
    message["To"] = "you@home.example"
    message.set_content(FILLER)
    message.add_attachment(picture, "image", "png", disposition="inline")
    return message.as_bytes()


def in_word(drawing):
    return lambda picture: word_file(f"<w:p>{run('Terms')}<w:r>{drawing}</w:r></w:p>", picture)


@pytest.mark.parametrize(("words", "codes"), [(CLAUSE, ["unread_content"]), ("Acme", [])])
@pytest.mark.parametrize(
    "holding",
    [
        in_word(
            '<w:drawing><w:inline><w:extent cx="5400000" cy="1200000"/><w:blip w:embed="linked"/>'
            "</w:inline></w:drawing>"
        ),
        in_word(
            '<w:pict><w:shape style="width:425pt;height:95pt"><w:imagedata w:id="linked"/>'
            "</w:shape></w:pict>"
        ),
        lambda picture: odt_file(
            '<text:p>Terms<draw:frame svg:width="15cm" svg:height="3cm">'
            '<draw:image draw:href="picture.png"/></draw:frame></text:p>',
            picture=picture,
        ),
        lambda picture: (
            rb"{\rtf1 Terms{\*\shppict{\pict\pngblip\picwgoal8500\pichgoal1900 %b}}}"
            % picture.hex().encode()
        ),
        lambda picture: page(
            f"<img src='data:image/png;base64,{base64.b64encode(picture).decode()}'>"
        ),
        mail_with,
    ],
    ids=["drawing", "pict", "odt", "rtf", "html", "mail"],
)
def test_a_picture_of_sentences_is_warned_of_and_a_logo_is_not(holding, words, codes):
    assert warning_codes(holding(picture_of(words))) == codes


HIDING = {
    "word": lambda words: word_file(
        f"<w:p>{run('Terms')}<w:r><w:rPr><w:vanish/></w:rPr><w:t>{words}</w:t></w:r></w:p>"
    ),
    "word style": lambda words: word_file(
        paragraph("Terms") + paragraph(words, '<w:pStyle w:val="Note"/>'),
        styles='<w:style w:styleId="Note"><w:rPr><w:vanish/></w:rPr></w:style>',
    ),
    "word comment": lambda words: word_file(
        paragraph("Terms"), comments=f"<w:comment>{paragraph(words)}</w:comment>"
    ),
    "odt": lambda words: odt_file(
        f'<text:p>Terms</text:p><text:section text:display="none"><text:p>{words}</text:p>'
        "</text:section>"
    ),
    "odt comment": lambda words: odt_file(
        f"<text:p>Terms<office:annotation><text:p>{words}</text:p></office:annotation></text:p>"
    ),
    "rtf": lambda words: rb"{\rtf1 Terms{\v %b}}" % words.encode(),
    "rtf comment": lambda words: rb"{\rtf1 Terms{\*\annotation %b}}" % words.encode(),
}


@pytest.mark.parametrize(("words", "codes"), [(CLAUSE, ["text_left_out"]), ("Ask Ann", [])])
@pytest.mark.parametrize("place", HIDING)
def test_hidden_text_and_comments_are_listed(place, words, codes):
    content = HIDING[place](words)
    assert lines(content) == ["Terms"]
    assert left_out(content) == [("comment" if "comment" in place else "hidden", words)]
    assert warning_codes(content) == codes


@pytest.mark.parametrize(
    "chunk",
    [CLAUSE.encode(), f"<p>{CLAUSE}</p>".encode(), rb"{\rtf1 %b}" % CLAUSE.encode(), None],
    ids=["text", "html", "rtf", "word"],
)
def test_a_file_merged_into_a_word_file_is_read_in_its_place(chunk):
    body = paragraph("Before") + '<w:altChunk w:id="linked"/>' + paragraph("After")
    content = word_file(body, chunk or word_file(paragraph(CLAUSE)))
    assert (lines(content), warning_codes(content)) == (["Before", CLAUSE, "After"], [])


@pytest.mark.parametrize(
    "content",
    [
        word_file(
            f"<w:p>{run('Stay ')}<w:r><w:fldChar><w:ffData><w:ddList><w:default w:val='1'/>"
            "<w:listEntry w:val='one'/><w:listEntry w:val='two'/></w:ddList></w:ffData>"
            f"</w:fldChar></w:r>{run(' years.')}</w:p>"
        ),
        rb"{\rtf1 Stay {\field{\*\fldinst FORMDROPDOWN{\*\formfield{\fftype2\ffres1\ffdefres0"
        rb"{\*\ffl one}{\*\ffl two}}}}{\fldrslt}} years.}",
        odt_file(
            '<office:forms><text:form><text:listbox text:id="c"><text:option text:label="one"/>'
            '<text:option text:label="two" text:current-selected="true"/></text:listbox>'
            "</text:form></office:forms>"
            '<text:p>Stay <draw:control draw:control="c"/> years.</text:p>'
        ),
    ],
    ids=["word", "rtf", "odt"],
)
def test_the_chosen_value_of_a_drop_down_list(content):
    assert lines(content) == ["Stay two years."]


def test_terms_that_only_a_mails_plain_part_holds_are_read():
    message = EmailMessage()
    message.set_content(f"{FILLER}<https://acme.invalid/hours>\n\n{CLAUSE}")
    message.add_alternative(f"<p>{FILLER}</p>", subtype="html")
    assert lines(message.as_bytes()) == [FILLER.strip(), CLAUSE]


def test_a_signed_mail_is_read_when_it_is_forwarded_too():
    inner = {"content_type": "data", "content": f"Content-Type: text/plain\n\n{CLAUSE}".encode()}
    parts = {"version": "v1", "digest_algorithms": [], "signer_infos": []}
    content = {"content_type": "signed_data", "content": {**parts, "encap_content_info": inner}}
    signed, outer = EmailMessage(), EmailMessage()
    signed.set_content(ContentInfo(content).dump(), "application", "pkcs7-mime")
    outer.set_content("Look.")
    outer.add_attachment(signed)
    assert lines(outer.as_bytes()) == ["Look.", CLAUSE]


@pytest.mark.parametrize(
    "text",
    [
        f"---\nnote: {CLAUSE}\n---\n\nTerms",
        f"---\nNote: read this.\n{CLAUSE}\n---\n\nTerms",
        f"# Terms\n\nNever send <style> or </style>. {CLAUSE}",
        f"# Terms\n\n| Fee | Sum |\n|---|---|\n| Key | £5 | {CLAUSE} |",
    ],
)
def test_markdown_keeps_what_might_be_terms(text):
    assert CLAUSE in read(text).text
