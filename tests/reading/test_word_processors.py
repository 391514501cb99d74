from support.text_reading import (
    headings,
    lines,
    odt_file,
    paragraph,
    read,
    refusal,
    run,
    warning_codes,
    word_file,
    wordings,
)

NUMBERING = """<w:abstractNum w:abstractNumId="0">
<w:lvl w:ilvl="0"><w:start w:val="3"/><w:lvlText w:val="%1."/></w:lvl>
<w:lvl w:ilvl="1"><w:numFmt w:val="decimal"/><w:lvlText w:val="%1.%2"/></w:lvl>
<w:lvl w:ilvl="2"><w:numFmt w:val="lowerRoman"/><w:lvlText w:val="(%3)"/></w:lvl>
<w:lvl w:ilvl="3"><w:numFmt w:val="bullet"/><w:lvlText w:val="o"/></w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="0"/>
<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>"""
STYLES = """<w:style w:styleId="Titel1"><w:name w:val="heading 1"/>
<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>"""


def item(text, level, list_id=1):
    numbers = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list_id}"/></w:numPr>'
    return paragraph(text, numbers)


def test_word_numbers_its_paragraphs():
    title = '<w:pStyle w:val="Titel1"/>'
    body = [paragraph("Risk", title), item("We are not liable for:", 1), item("theft;", 2)]
    body += [item("floods.", 2), item("Rain too.", 3), paragraph("Fees", title), item("Pay.", 1)]
    content = word_file("".join([*body, item("Annex", 0, 2)]), numbering=NUMBERING, styles=STYLES)
    assert lines(content) == [
        *["3. Risk", "3.1 We are not liable for:", "(i) theft;", "(ii) floods.", "• Rain too."],
        *["4. Fees", "4.1 Pay.", "1. Annex"],
    ]
    assert headings(content) == ["3. Risk", "4. Fees"]
    assert wordings(content)[3] == "3.1 We are not liable for: (ii) floods."
    document = read(content)
    sections = [document.section_at(document.text.index(word)) for word in ("floods", "Pay")]
    assert sections == ["3.1 (ii)", "4.1"]


def test_word_changes_count_as_accepted():
    body = (
        f"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('We ')}<w:ins>{run('never ')}</w:ins>"
        "<w:del><w:r><w:delText>always </w:delText></w:r></w:del></w:p>"
        f"<w:p><w:moveFrom>{run('moved ')}</w:moveFrom><w:r><w:instrText>REF x</w:instrText></w:r>"
        f"<w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r>{run('refund.')}</w:p>"
        f"<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>{paragraph('Gone')}</w:tc></w:tr></w:tbl>"
    )
    assert lines(word_file(body)) == ["We never refund."]


def test_word_tables_boxes_notes_and_small_print():
    box = f"<w:txbxContent>{paragraph('Boxed.')}</w:txbxContent>"
    body = (
        f'<w:p>{run("Fees rise.")}<w:r><w:footnoteReference w:id="7"/></w:r>'
        f"<w:r><w:Choice>{box}</w:Choice><w:Fallback>{box}</w:Fallback></w:r></w:p><w:tbl><w:tr>"
        f"<w:tc>{paragraph('Gold')}</w:tc><w:sdt><w:tc>{paragraph('£9')}</w:tc></w:sdt></w:tr></w:tbl>"
    )
    content = word_file(
        body,
        footnotes=f'<w:footnote w:id="7">{paragraph("Without notice.")}</w:footnote>',
        footer=paragraph("Page 1 of 2") + paragraph("All sales are final once you leave."),
    )
    assert lines(content) == [
        *["Fees rise.[1]", "Boxed.", "Gold\t£9", "[1] Without notice."],
        "All sales are final once you leave.",
    ]


def test_an_embedded_file_in_word():
    assert warning_codes(word_file(paragraph("See:") + "<w:altChunk/>")) == ["unread_content"]


def test_open_document():
    styles = """<text:list-style style:name="L">
    <text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/>
    <text:list-level-style-number text:level="2" style:num-format="a" style:num-suffix=")"/>
    </text:list-style>"""
    body = """<text:tracked-changes><text:p>Deleted.</text:p></text:tracked-changes>
    <text:h>Risk</text:h><text:list text:style-name="L"><text:list-item>
    <text:p>We are<text:s/>not <text:span>liable</text:span> for:</text:p><text:list>
    <text:list-item><text:p>theft<text:note><text:note-citation>1</text:note-citation>
    <text:note-body><text:p>Or loss.</text:p></text:note-body></text:note>.</text:p>
    </text:list-item></text:list></text:list-item></text:list>
    <table:table><table:table-row><table:table-cell><text:p>Gold</text:p></table:table-cell>
    <table:table-cell><text:p>£9</text:p></table:table-cell></table:table-row></table:table>
    <text:list text:style-name="L" text:continue-numbering="true"><text:list-item><text:p>Pay
    <office:annotation><text:p>Too harsh?</text:p></office:annotation>now.</text:p>
    </text:list-item></text:list>"""
    assert lines(odt_file(body, styles)) == [
        *["Risk", "1. We are not liable for:", "a) theft[1].", "Gold\t£9", "2. Pay now."],
        "[1] Or loss.",
    ]
    assert refusal(odt_file(body, manifest="<m><encryption-data/></m>")).code == "encrypted"


RTF = rb"""{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}{\f1\fcharset238 Arial CE;}}
{\*\generator Writer;}{\info{\title Hidden}}{\header\pard Page 1\par}\f0
\pard\outlinelevel0 Caf\'e9 in {\f1 \'a3\'f3d\'9f} \u-10179?\u-8638?\par
\pard We {\deleted always }never re
fund \{fees\} in \u8364\'80.{\*\footnote\pard Nor tips.}\par
{\listtext (a)\tab}See {\field{\*\fldinst HYPERLINK "x"}{\fldrslt our site}}.{\pict\bin2 }}}\par
{\listtext\f2 \'b7\tab}Smile.\par
\trowd\pard\intbl Gold\cell \'a39\cell\row\pard The end.}"""


def test_rich_text():
    assert lines(RTF) == [
        *["Café in Łódź 🙂", "We never refund {fees} in €.[1]", "(a) See our site.", "• Smile."],
        *["Gold\t£9", "The end.", "[1] Nor tips."],
    ]
    assert refusal(RTF[:-20]).code == "damaged"
