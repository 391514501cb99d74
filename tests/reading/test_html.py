import pytest
from support.text_reading import headings, lines, read, warning_codes, wordings

CLAUSE = (
    "We may close your account on any day, and we keep whatever credit is left in it, even if you "
    "paid that credit in on the same morning and never had the chance to spend it."
)


def page(body, head=""):
    return f"<!doctype html><html><head>{head}</head><body>{body}</body></html>".encode()


@pytest.mark.parametrize(
    "furniture",
    [
        "<nav><a href='/'>Home</a> Menu</nav>",
        "<header><a href='/'>Acme</a> Best prices</header>",
        "<footer>© Acme. Made in Leeds.</footer>",
        "<div class='footer'>© Acme</div>",
        "<ul><li><a href='/a'>Shop</a><li><a href='/b'>Jobs</a><li><a href='/c'>Blog</a></ul>",
        "<div class='top-menu'><a href='/a'>Shop</a></div>",
        "<div id='cookie-banner'>We use cookies. By browsing you accept them.</div>",
        "<div class='cookies'>We like cookies.<button>Accept</button></div>",
        "<div role='dialog'>May we set cookies?<button>Yes</button></div>",
        f"<div id='onetrust-consent-sdk'>{CLAUSE * 3}</div>",
        "<script>alert('x')</script><style>p {}</style><noscript>Enable scripts</noscript>",
        "<img src='https://acme.invalid/x.png' alt='logo'><button>Print</button><!-- note -->",
    ],
)
def test_furniture_is_left_out(furniture):
    assert lines(page(f"{furniture}<div><p>{CLAUSE}</p></div>")) == [CLAUSE]


@pytest.mark.parametrize(
    "wrapper",
    [
        "<details><summary>More</summary>{}</details>",
        "<div hidden aria-hidden='true' style='display:none'>{}</div>",
        "<section id='cookies'><h2>Cookies</h2>{}</section>",
        "<div class='cookie-policy'>Cookies. {}</div>",
        "<div role='dialog' class='modal'>{}<button>Close</button></div>",
        "<aside>{}</aside>",
        "<article><header>{}</header></article>",
        "<div class='sidebar-layout'>{}</div>",
        "<form><textarea>{}</textarea></form>",
    ],
)
def test_contract_text_is_kept_wherever_it_stands(wrapper):
    text = read(page(f"<main>{CLAUSE * 4}</main>" + wrapper.format("No refunds are given."))).text
    assert "No refunds are given." in text


@pytest.mark.parametrize("tag", ["nav", "footer", "div class='cookie-banner'", "noscript"])
def test_what_holds_most_of_the_page_is_never_furniture(tag):
    assert CLAUSE in read(page(f"<p>Hello</p><{tag}>Cookies. {CLAUSE}")).text


def test_structure():
    content = page(
        "<h1>Rules</h1><h2><button>Our\n liability</button></h2><p>We are not liable for:"
        "<ol type=a start=2><li><p>theft;<li>fl<b>oo</b>ds.</ol><p><b>Fees.</b>They rise"
        "<sup>1</sup> <del>never</del> &amp; fall.<br>Always.<table><tr><td>Gold<td>£9"
        f"<tr><td>4.1<td>{CLAUSE}</table>"
    )
    assert lines(content)[2:] == [
        "We are not liable for:",
        "b. theft;",
        "c. floods.",
        "Fees. They rise[1] & fall.",
        "Always.",
        "Gold\t£9",
        f"4.1 {CLAUSE}",
    ]
    assert headings(content)[:2] == ["Rules", "Our liability"]
    assert wordings(content)[4] == "We are not liable for: c. floods."


@pytest.mark.parametrize(
    "fragment",
    [
        b"<meta charset='utf-8'><span style='color:red'>We may leave.</span>",
        b"<!--StartFragment--><p>We may leave.</p><!--EndFragment-->",
        "<b>We</b> may <i>leave.</i>".encode("utf-16"),
        b"We <b>may</b> <i>leave</i><span>.</span>",
    ],
)
def test_clipboard_fragments(fragment):
    assert lines(fragment) == ["We may leave."]


def test_text_that_mentions_tags_stays_text():
    text = "<script>alert(1)</script> We may <b>leave</b>."
    assert read(text).text == read(text.encode()).text == text


def test_the_declared_encoding_counts_unless_the_page_is_utf8():
    markup = "<html><meta charset='windows-1251'><p>Мы можем"
    assert lines(markup.encode("cp1251")) == lines(markup.encode()) == ["Мы можем"]


def test_deep_nesting():
    assert lines(page("<div>" * 3000 + CLAUSE)) == [CLAUSE]


def test_warnings():
    assert warning_codes(page(CLAUSE)) == []
    assert warning_codes(page(CLAUSE)[:-30]) == ["cut_off"]
    assert warning_codes(page("<iframe src='terms.html'></iframe>")) == ["unread_content"]


def test_bare_numbers_are_no_menu():
    assert lines(page("<p>£5<p>£9<p>£12")) == ["£5", "£9", "£12"]
