from support.everyday_texts import CONTRACTS
from support.window_driver import press_button, visible, wait_until

from tosguard.gui.result.passage_quote import PassageQuote

QUESTION = "Could I get a kitten?"


def test_an_answer_goes_into_the_report_outlasts_a_check_and_comes_out_again(app):
    app.paste(CONTRACTS["tenancy"])
    app.keys("Ctrl+L")
    panel = app.side.ask
    assert not panel.keep.isVisible()
    panel.field.setText(QUESTION)
    press_button(panel, "Ask")
    wait_until(panel.keep.isVisible)
    assert app.report.questions == ()
    press_button(panel, "Add to the report")
    app.documents.check()
    app.finish()
    assert [answer.question for answer in app.report.questions] == [QUESTION]

    app.keys("Ctrl+L")
    panel.reset()
    press_button(panel, QUESTION)
    wait_until(lambda: visible(panel, PassageQuote))
    assert "pets" in visible(panel, PassageQuote)[0].words.text()
    press_button(panel, "Take out of the report")
    assert app.report.questions == ()
