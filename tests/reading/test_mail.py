from email.message import EmailMessage

import pytest
from support.text_reading import lines, read, refusal, warning_codes

BODY = "From March we may raise the price of your café card whenever we like, without telling you."


def mail():
    message = EmailMessage()
    message["From"], message["To"] = "shop@acme.example", "you@home.example"
    message["Subject"] = "Neue Gebühren"
    message.set_content(BODY, charset="iso-8859-1", cte="quoted-printable")
    return message


def test_subject_and_body():
    assert lines(mail().as_bytes()) == ["Neue Gebühren", BODY]
    assert warning_codes(mail().as_bytes()) == []


def test_one_of_two_versions_is_read():
    rich, empty = mail(), mail()
    rich.add_alternative(f"<p>{BODY}</p><p>Thanks.</p>", subtype="html")
    empty.add_alternative("<p>See online.</p>", subtype="html")
    assert lines(rich.as_bytes())[1:] == [BODY, "Thanks."]
    assert lines(empty.as_bytes())[1:] == [BODY]


def test_attachments_are_named_as_unread():
    message = mail()
    message.add_attachment(b"%PDF-1.4", "application", "pdf", filename="terms.pdf")
    message.add_attachment("More terms.", filename="more.txt")
    message.add_attachment(b"GIF89a", "image", "gif", disposition="inline", filename="logo.gif")
    (warning,) = read(message.as_bytes()).warnings
    assert warning.code == "unread_attachments"
    assert "(terms.pdf, more.txt)" in warning.message


def test_a_forwarded_message_is_read():
    outer = EmailMessage()
    outer.set_content("Look at this.")
    outer.add_attachment(mail())
    assert lines(outer.as_bytes()) == ["Look at this.", "Neue Gebühren", BODY]


def test_a_page_saved_as_one_file_with_its_frames():
    page = EmailMessage()
    page["From"], page["Subject"] = "<Saved by a browser>", "Title"
    page.set_content(f"<nav>Home</nav><p>{BODY}</p>", subtype="html")
    page.add_related("p { color: red }", subtype="css")
    page.add_related("<p>Buy now</p>", subtype="html")
    page.add_related(f"<p>{BODY}</p>" * 6, subtype="html")
    assert lines(page.as_bytes()) == [BODY] * 7
    assert warning_codes(page.as_bytes()) == []
    assert warning_codes(page.as_bytes()[:-200]) == ["cut_off"]


def test_encrypted_mail():
    assert (
        refusal(b"MIME-Version: 1.0\nContent-Type: application/pkcs7-mime\n\nAA").code
        == "encrypted"
    )


def test_a_letter_with_headers_keeps_all_its_lines():
    letter = f"From: Acme Ltd\nSubject: New fees\n{BODY}\nDate: today"
    assert lines(letter.encode()) == letter.split("\n")


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r", b"  \n"])
def test_mail_that_went_through_an_editor(line_end):
    assert lines(b"\xef\xbb\xbf" + mail().as_bytes().replace(b"\n", line_end))[1:] == [BODY]
