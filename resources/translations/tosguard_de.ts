<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>ToSGuard</name>
    <message>
        <source>That is your country.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Das ist Ihr Land.</translation>
    </message>
    <message>
        <source>Set your country to see whether that is abroad.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Geben Sie Ihr Land an, um zu sehen, ob das im Ausland liegt.</translation>
    </message>
    <message>
        <source>That is outside your country ({country}).</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Das liegt außerhalb Ihres Landes ({country}).</translation>
    </message>
    <message>
        <source>Not all of that is in your country ({country}); see which applies to you.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Nicht alles davon liegt in Ihrem Land ({country}); prüfen Sie, was für Sie gilt.</translation>
    </message>
    <message>
        <source>That is in your country, but may be another part of it, with other courts and laws.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Das liegt in Ihrem Land, aber vielleicht in einem anderen Landesteil mit anderen Gerichten und Gesetzen.</translation>
    </message>
    <message>
        <source>That is in your country, but the court may still be far from you.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Das liegt in Ihrem Land, das Gericht kann aber trotzdem weit entfernt sein.</translation>
    </message>
    <message>
        <source>No place was recognised here; read the clause to see whose law it chooses.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Hier wurde kein Ort erkannt; lesen Sie in der Klausel nach, welches Recht sie wählt.</translation>
    </message>
    <message>
        <source>Courts chosen: {places}.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Gewählter Gerichtsstand: {places}.</translation>
    </message>
    <message>
        <source>Law chosen: {places}.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Gewähltes Recht: {places}.</translation>
    </message>
    <message>
        <source>No place was recognised here; read the clause to see whose courts it chooses.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Hier wurde kein Ort erkannt; lesen Sie in der Klausel nach, welche Gerichte sie wählt.</translation>
    </message>
    <message>
        <source>About ToSGuard</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Über ToSGuard</translation>
    </message>
    <message>
        <source>The work of others</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Arbeiten anderer</translation>
    </message>
    <message>
        <source>Licence</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>It comes with the work of others, under these licences</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Es enthält Arbeiten anderer unter diesen Lizenzen</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Can I cancel at any time?</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Kann ich jederzeit kündigen?</translation>
    </message>
    <message>
        <source>Can I get a refund?</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Bekomme ich eine Erstattung?</translation>
    </message>
    <message>
        <source>Can they raise the price?</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Darf der Preis erhöht werden?</translation>
    </message>
    <message>
        <source>Type your question</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Geben Sie Ihre Frage ein</translation>
    </message>
    <message>
        <source>Your question about this contract</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Ihre Frage zu diesem Vertrag</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Waiting for the check to end…</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Warten auf das Ende der Prüfung…</translation>
    </message>
    <message>
        <source>Looking…</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>For example</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Zum Beispiel</translation>
    </message>
    <message>
        <source>The language model is writing this…</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Das Sprachmodell schreibt gerade…</translation>
    </message>
    <message>
        <source>Findings</source>
        <extracomment>gui/card_list.py</extracomment>
        <translation>Funde</translation>
    </message>
    <message numerus="yes">
        <source>Hide {n} borderline clauses</source>
        <extracomment>gui/card_list.py</extracomment>
        <translation>
            <numerusform>{n} Grenzfall ausblenden</numerusform>
            <numerusform>{n} Grenzfälle ausblenden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show {n} borderline clauses</source>
        <extracomment>gui/card_list.py</extracomment>
        <translation>
            <numerusform>{n} Grenzfall anzeigen</numerusform>
            <numerusform>{n} Grenzfälle anzeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Describe another kind of clause that you care about, and every Thorough check will look for it too. The language model then reads each clause for it, so checks take longer. Quick checks do not use these categories.</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Beschreiben Sie eine weitere Art von Klausel, die Ihnen wichtig ist, und jede gründliche Prüfung sucht auch danach. Das Sprachmodell liest dafür jede Klausel, die Prüfung dauert also länger. Schnelle Prüfungen nutzen diese Kategorien nicht.</translation>
    </message>
    <message>
        <source>Remove your category “{name}”?</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Ihre Kategorie „{name}“ entfernen?</translation>
    </message>
    <message>
        <source>Your own categories</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Eigene Kategorien</translation>
    </message>
    <message>
        <source>Add a category…</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Kategorie hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Entfernen</translation>
    </message>
    <message numerus="yes">
        <source>{n} examples</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>
            <numerusform>{n} Beispiel</numerusform>
            <numerusform>{n} Beispiele</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no categories of your own yet.</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Sie haben noch keine eigenen Kategorien.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Entfernen…</translation>
    </message>
    <message numerus="yes">
        <source>{n} clauses</source>
        <extracomment>gui/category_bar.py</extracomment>
        <translation>
            <numerusform>{n} Klausel</numerusform>
            <numerusform>{n} Klauseln</numerusform>
        </translation>
    </message>
    <message>
        <source>Press to show only these.</source>
        <extracomment>gui/category_bar.py</extracomment>
        <translation>Drücken, um nur diese anzuzeigen.</translation>
    </message>
    <message>
        <source>Click to show only these.</source>
        <extracomment>gui/category_bar.py</extracomment>
        <translation>Klicken, um nur diese anzuzeigen.</translation>
    </message>
    <message>
        <source>For example: The customer must pay to leave early.</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Zum Beispiel: Wer vorzeitig kündigt, muss zahlen.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Which clauses belong to it?</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Welche Klauseln gehören dazu?</translation>
    </message>
    <message>
        <source>Example clauses, one a line (optional)</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Beispielklauseln, eine je Zeile (optional)</translation>
    </message>
    <message>
        <source>For example: Cancellation fee</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Zum Beispiel: Kündigungsgebühr</translation>
    </message>
    <message>
        <source>Edit the category</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Kategorie bearbeiten</translation>
    </message>
    <message>
        <source>Add a category</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Kategorie hinzufügen</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Thorough</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Gründlich</translation>
    </message>
    <message>
        <source>Balanced</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Ausgewogen</translation>
    </message>
    <message>
        <source>Miss less</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Weniger übersehen</translation>
    </message>
    <message>
        <source>Fewer false alarms</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Weniger Fehlalarme</translation>
    </message>
    <message>
        <source>The worst first</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Das Schlimmste zuerst</translation>
    </message>
    <message>
        <source>As in the contract</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Wie im Vertrag</translation>
    </message>
    <message>
        <source>Whatever is fastest</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Was am schnellsten ist</translation>
    </message>
    <message>
        <source>The processor (CPU)</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Prozessor (CPU)</translation>
    </message>
    <message>
        <source>The graphics card (GPU)</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Grafikkarte (GPU)</translation>
    </message>
    <message>
        <source>As the system</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Show in the contract</source>
        <extracomment>gui/citation_card.py</extracomment>
        <translation>Im Vertrag anzeigen</translation>
    </message>
    <message>
        <source>Only one model</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>Nur ein Modell</translation>
    </message>
    <message>
        <source>Only one unreliable model</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>Nur ein unzuverlässiges Modell</translation>
    </message>
    <message>
        <source>Only one untested model</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>Nur ein ungetestetes Modell</translation>
    </message>
    <message>
        <source>one is unreliable</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>eines ist unzuverlässig</translation>
    </message>
    <message>
        <source>one is untested</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>eines ist ungetestet</translation>
    </message>
    <message>
        <source>Models agree</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>Modelle einig</translation>
    </message>
    <message>
        <source>Models disagree</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>Modelle uneins</translation>
    </message>
    <message>
        <source>Bring two versions of a contract to see what changed</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Öffnen Sie zwei Fassungen eines Vertrags, um die Änderungen zu sehen</translation>
    </message>
    <message>
        <source>Struck-out words were deleted and underlined words are new.</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Durchgestrichene Wörter wurden gelöscht, unterstrichene sind neu.</translation>
    </message>
    <message>
        <source>▼ Worse</source>
        <extracomment>gui/comparing/change_rows.py</extracomment>
        <translation>▼ Schlechter</translation>
    </message>
    <message>
        <source>▲ Better</source>
        <extracomment>gui/comparing/change_rows.py</extracomment>
        <translation>▲ Besser</translation>
    </message>
    <message>
        <source>Not judged</source>
        <extracomment>gui/comparing/change_rows.py</extracomment>
        <translation>Nicht beurteilt</translation>
    </message>
    <message>
        <source>Before: {old}. Now: {new}.</source>
        <extracomment>gui/comparing/change_rows.py</extracomment>
        <translation>Vorher: {old}. Jetzt: {new}.</translation>
    </message>
    <message>
        <source>Swap old and new</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Alt und neu tauschen</translation>
    </message>
    <message>
        <source>Do not rely on this comparison alone</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Verlassen Sie sich nicht allein auf diesen Vergleich</translation>
    </message>
    <message>
        <source>Changes</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Previous change</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Vorige Änderung</translation>
    </message>
    <message>
        <source>Next change</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Nächste Änderung</translation>
    </message>
    <message>
        <source>A result has changed</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Ein Ergebnis hat sich geändert</translation>
    </message>
    <message>
        <source>Change {number:,} of {count:,}</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Änderung {number:,} von {count:,}</translation>
    </message>
    <message numerus="yes">
        <source>These are {n} files; bring two, the old and the new version.</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>
            <numerusform>Das sind {n} Dateien; nötig sind zwei, die alte und die neue Fassung.</numerusform>
            <numerusform>Das sind {n} Dateien; nötig sind zwei, die alte und die neue Fassung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing…</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Read it yourself: it may still matter.</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Lesen Sie selbst nach: Es kann trotzdem wichtig sein.</translation>
    </message>
    <message>
        <source>The versions were not compared.</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Die Fassungen wurden nicht verglichen.</translation>
    </message>
    <message>
        <source>Old version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Alte Fassung</translation>
    </message>
    <message>
        <source>Drop the old version here</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Alte Fassung hier ablegen</translation>
    </message>
    <message>
        <source>Text of the old version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Text der alten Fassung</translation>
    </message>
    <message>
        <source>Open the old version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Alte Fassung öffnen</translation>
    </message>
    <message>
        <source>Paste the old version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Alte Fassung einfügen</translation>
    </message>
    <message>
        <source>Change the old version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Alte Fassung wechseln</translation>
    </message>
    <message>
        <source>New version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Neue Fassung</translation>
    </message>
    <message>
        <source>Drop the new version here</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Neue Fassung hier ablegen</translation>
    </message>
    <message>
        <source>Text of the new version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Text der neuen Fassung</translation>
    </message>
    <message>
        <source>Open the new version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Neue Fassung öffnen</translation>
    </message>
    <message>
        <source>Paste the new version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Neue Fassung einfügen</translation>
    </message>
    <message>
        <source>Change the new version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Neue Fassung wechseln</translation>
    </message>
    <message>
        <source>Change…</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Wechseln…</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>There was no text to compare; select the terms, copy them, and paste again.</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Es gab keinen Text zum Vergleichen; markieren und kopieren Sie die Bedingungen und fügen Sie sie erneut ein.</translation>
    </message>
    <message>
        <source>The document</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Das Dokument</translation>
    </message>
    <message>
        <source>Show the contract as</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Vertrag anzeigen als</translation>
    </message>
    <message>
        <source>Add as a finding…</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Als Fund hinzufügen…</translation>
    </message>
    <message>
        <source>Add the selection as a finding (A)</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Auswahl als Fund hinzufügen (A)</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Text</translation>
    </message>
    <message>
        <source>Original pages</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Originalseiten</translation>
    </message>
    <message>
        <source>Open contracts</source>
        <extracomment>gui/contract_tabs.py</extracomment>
        <translation>Verträge öffnen</translation>
    </message>
    <message>
        <source>Close {name}</source>
        <extracomment>gui/contract_tabs.py</extracomment>
        <translation>{name} schließen</translation>
    </message>
    <message>
        <source>Where a clause chooses a court or a law, its card then says whether that is abroad for you. The legal notes describe EU law, wherever you live. Your choice stays on this computer.</source>
        <extracomment>gui/country_form.py</extracomment>
        <translation>Wählt eine Klausel ein Gericht oder ein Recht, sagt ihre Karte dann, ob das für Sie im Ausland liegt. Die rechtlichen Hinweise beschreiben EU-Recht, wo auch immer Sie wohnen. Ihre Angabe bleibt auf diesem Computer.</translation>
    </message>
    <message>
        <source>Not set</source>
        <extracomment>gui/country_form.py</extracomment>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>Your country</source>
        <extracomment>gui/country_form.py</extracomment>
        <translation>Ihr Land</translation>
    </message>
    <message>
        <source>The country you live in</source>
        <extracomment>gui/country_form.py</extracomment>
        <translation>Das Land, in dem Sie wohnen</translation>
    </message>
    <message>
        <source>ToSGuard will be in this language the next time you start it.</source>
        <extracomment>gui/desk.py</extracomment>
        <translation>Ab dem nächsten Start erscheint ToSGuard in dieser Sprache.</translation>
    </message>
    <message>
        <source>There was no text to check; select it, copy it, and paste again.</source>
        <extracomment>gui/desk.py</extracomment>
        <translation>Es gab keinen Text zum Prüfen; markieren und kopieren Sie ihn und fügen Sie ihn erneut ein.</translation>
    </message>
    <message>
        <source>This is the standard explanation.</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Dies ist die Standarderklärung.</translation>
    </message>
    <message>
        <source>Starting the language model…</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Sprachmodell wird gestartet…</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Written by the language model {explained_by}, which can be wrong.</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Geschrieben vom Sprachmodell {explained_by}, das sich irren kann.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>What the language model wrote did not pass the checks.</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Der Text des Sprachmodells hat die Kontrollen nicht bestanden.</translation>
    </message>
    <message>
        <source>Explain this clause</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Diese Klausel erklären</translation>
    </message>
    <message>
        <source>What it shows may be incomplete. Check the document again, and restart ToSGuard if this comes back.</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Die Anzeige kann unvollständig sein. Prüfen Sie das Dokument erneut und starten Sie ToSGuard neu, falls das wieder auftritt.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Details</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Details kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>ToSGuard met an unexpected fault</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>In ToSGuard ist ein unerwarteter Fehler aufgetreten</translation>
    </message>
    <message>
        <source>These details hold no text of your documents and no file names.</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Diese Details enthalten keinen Text Ihrer Dokumente und keine Dateinamen.</translation>
    </message>
    <message>
        <source>{format} files</source>
        <extracomment>gui/file_dialogs.py</extracomment>
        <translation>{format}-Dateien</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>gui/file_dialogs.py</extracomment>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Find…</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Find in the contract</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>Im Vertrag suchen</translation>
    </message>
    <message>
        <source>Previous match</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>Nächster Treffer</translation>
    </message>
    <message numerus="yes">
        <source>{n} found</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>
            <numerusform>{n} Treffer</numerusform>
            <numerusform>{n} Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>No clause was flagged. A model can miss some, so ask about what matters to you.</source>
        <extracomment>gui/findings_pane.py</extracomment>
        <translation>Keine Klausel wurde markiert. Ein Modell kann Klauseln übersehen; fragen Sie also nach dem, was Ihnen wichtig ist.</translation>
    </message>
    <message>
        <source>This list is empty, but because of the warning above that is no reassurance.</source>
        <extracomment>gui/findings_pane.py</extracomment>
        <translation>Diese Liste ist leer, aber wegen der Warnung oben ist das keine Entwarnung.</translation>
    </message>
    <message>
        <source>The quote was copied.</source>
        <extracomment>gui/findings_pane.py</extracomment>
        <translation>Das Zitat wurde kopiert.</translation>
    </message>
    <message>
        <source>Nothing stands here, which does not prove that the contract is fair.</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Hier besteht kein Fund. Das beweist nicht, dass der Vertrag fair ist.</translation>
    </message>
    <message>
        <source>A policy or an agreement is not searched for unfair clauses. Open it to read more.</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Datenschutzerklärungen und AV-Verträge werden nicht auf missbräuchliche Klauseln durchsucht. Öffnen Sie das Dokument, um mehr zu lesen.</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Nicht bewertet</translation>
    </message>
    <message numerus="yes">
        <source>{n} findings. Click one, or press Enter, to read it in place.</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>
            <numerusform>{n} Fund. Ein Klick oder die Eingabetaste zeigt ihn im Text.</numerusform>
            <numerusform>{n} Funde. Ein Klick oder die Eingabetaste zeigt einen im Text.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clauses of the chosen cell</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Klauseln der gewählten Zelle</translation>
    </message>
    <message>
        <source>No verdict: see the warning.</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Kein Ergebnis: Beachten Sie die Warnung.</translation>
    </message>
    <message>
        <source>All categories</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Alle Kategorien</translation>
    </message>
    <message>
        <source>⚠ Warning · {title}</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>⚠ Warnung · {title}</translation>
    </message>
    <message>
        <source>Open the document</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Dokument öffnen</translation>
    </message>
    <message>
        <source>Not searched for unfair clauses</source>
        <extracomment>gui/folders/heat_map.py</extracomment>
        <translation>Nicht auf missbräuchliche Klauseln durchsucht</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>gui/folders/heat_map.py</extracomment>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Findings by category</source>
        <extracomment>gui/folders/heat_map.py</extracomment>
        <translation>Funde nach Kategorie</translation>
    </message>
    <message>
        <source>Enter goes to a cell&apos;s clauses. Space sorts by its column.</source>
        <extracomment>gui/folders/heat_map.py</extracomment>
        <translation>Die Eingabetaste führt zu den Klauseln einer Zelle. Die Leertaste sortiert nach ihrer Spalte.</translation>
    </message>
    <message>
        <source>Not checked reliably, so there may be more</source>
        <extracomment>gui/folders/heat_map.py</extracomment>
        <translation>Nicht zuverlässig geprüft, es kann also mehr geben</translation>
    </message>
    <message>
        <source>The whole library</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Die ganze Bibliothek</translation>
    </message>
    <message>
        <source>Drop a folder of contracts on this window. Each is checked and kept in the library on this computer.</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Ziehen Sie einen Ordner mit Verträgen auf dieses Fenster. Jeder wird geprüft und in der Bibliothek auf diesem Computer abgelegt.</translation>
    </message>
    <message>
        <source>Each contract appears here as soon as it is checked.</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Jeder Vertrag erscheint hier, sobald er geprüft ist.</translation>
    </message>
    <message>
        <source>Findings that nobody has dismissed; a longer contract tends to have more. ⚠, + and ? mean that the check was not reliable, and – marks a policy or an agreement.</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Funde, die niemand verworfen hat; ein längerer Vertrag hat meist mehr. ⚠, + und ? bedeuten, dass die Prüfung nicht zuverlässig war, und – steht für eine Datenschutzerklärung oder einen AV-Vertrag.</translation>
    </message>
    <message>
        <source>Company</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Unternehmen</translation>
    </message>
    <message>
        <source>Document</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>By company</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Nach Unternehmen</translation>
    </message>
    <message>
        <source>By document</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Nach Dokument</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Bibliothek wird gelesen…</translation>
    </message>
    <message>
        <source>Choose the documents to show</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Anzuzeigende Dokumente wählen</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Check a folder…</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Ordner prüfen…</translation>
    </message>
    <message>
        <source>Check a folder</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Ordner prüfen</translation>
    </message>
    <message>
        <source>Showing: {name} ▾</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Angezeigt: {name} ▾</translation>
    </message>
    <message>
        <source>Chosen documents</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Gewählte Dokumente</translation>
    </message>
    <message numerus="yes">
        <source>({n} still to check)</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>
            <numerusform>(noch {n} zu prüfen)</numerusform>
            <numerusform>(noch {n} zu prüfen)</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Try these again</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>Diese erneut versuchen</translation>
    </message>
    <message>
        <source>Files that could not be checked</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>Dateien, die sich nicht prüfen ließen</translation>
    </message>
    <message numerus="yes">
        <source>Stopped with {n} files still to check.</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>
            <numerusform>Angehalten; {n} Datei ist noch zu prüfen.</numerusform>
            <numerusform>Angehalten; {n} Dateien sind noch zu prüfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} files could not be checked</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>
            <numerusform>{n} Datei ließ sich nicht prüfen</numerusform>
            <numerusform>{n} Dateien ließen sich nicht prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through the folder…</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>Ordner wird durchsucht…</translation>
    </message>
    <message>
        <source>A folder is still being checked; let it finish or cancel it, then try again.</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>Ein Ordner wird noch geprüft; warten Sie das Ende ab oder brechen Sie ab, und versuchen Sie es dann erneut.</translation>
    </message>
    <message numerus="yes">
        <source>{n} documents</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>
            <numerusform>{n} Dokument</numerusform>
            <numerusform>{n} Dokumente</numerusform>
        </translation>
    </message>
    <message>
        <source>Policies and agreements, which are not searched for unfair clauses: {others:,}.</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>Datenschutzerklärungen und AV-Verträge, die nicht auf missbräuchliche Klauseln durchsucht werden: {others:,}.</translation>
    </message>
    <message numerus="yes">
        <source>in {n} documents</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>
            <numerusform>in {n} Dokument</numerusform>
            <numerusform>in {n} Dokumenten</numerusform>
        </translation>
    </message>
    <message>
        <source>No finding stands {among}, which does not prove that any contract is fair.</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>Es besteht kein Fund {among}. Das beweist nicht, dass einer der Verträge fair ist.</translation>
    </message>
    <message>
        <source>No verdict: {doubt}.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Kein Ergebnis: {doubt}.</translation>
    </message>
    <message>
        <source>Check a whole folder, and see who is worst</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>Prüfen Sie einen ganzen Ordner und sehen Sie, wer am schlechtesten abschneidet</translation>
    </message>
    <message>
        <source>Choose one to see its result.</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>Wählen Sie ein Dokument, um sein Ergebnis zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>{n} files not checked</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>
            <numerusform>{n} Datei nicht geprüft</numerusform>
            <numerusform>{n} Dateien nicht geprüft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} documents with a warning</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>
            <numerusform>{n} Dokument mit Warnung</numerusform>
            <numerusform>{n} Dokumente mit Warnung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} findings</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>
            <numerusform>{n} Fund</numerusform>
            <numerusform>{n} Funde</numerusform>
        </translation>
    </message>
    <message>
        <source>{found}, and there may be more: {doubt}.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>{found}, und es kann mehr geben: {doubt}.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>gui/form.py</extracomment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Takes seconds, with the model that comes with ToSGuard.</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Dauert Sekunden, mit dem Modell, das ToSGuard mitbringt.</translation>
    </message>
    <message>
        <source>Takes minutes: a language model adds a second opinion and explains each clause.</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Dauert Minuten: Ein Sprachmodell gibt eine zweite Meinung ab und erklärt jede Klausel.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Comparison</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Library</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>+ New</source>
        <extracomment>gui/header.py</extracomment>
        <translation>+ Neu</translation>
    </message>
    <message>
        <source>Check another contract</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Weiteren Vertrag prüfen</translation>
    </message>
    <message>
        <source>Kind of check</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Art der Prüfung</translation>
    </message>
    <message>
        <source>Save ▾</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Speichern ▾</translation>
    </message>
    <message>
        <source>Save the report</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Menu ▾</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Menü ▾</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Your own checklist</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Eigene Checkliste</translation>
    </message>
    <message>
        <source>Terms of service</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Nutzungsbedingungen</translation>
    </message>
    <message>
        <source>Privacy policy</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Datenschutzerklärung</translation>
    </message>
    <message>
        <source>Data processing agreement</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Auftragsverarbeitungsvertrag</translation>
    </message>
    <message>
        <source>Both terms and a privacy policy</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Bedingungen und Datenschutzerklärung</translation>
    </message>
    <message>
        <source>Check this document as</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Dieses Dokument prüfen als</translation>
    </message>
    <message>
        <source>Against your own checklist…</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Anhand einer eigenen Checkliste…</translation>
    </message>
    <message>
        <source>Looks like: {name}</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Erkannt als: {name}</translation>
    </message>
    <message>
        <source>Checked as: {name}</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Geprüft als: {name}</translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Art</translation>
    </message>
    <message>
        <source>If that is wrong, choose another kind (Ctrl+I).</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Wenn das nicht stimmt, wählen Sie eine andere Art (Strg+I).</translation>
    </message>
    <message>
        <source>The language model {model} came with ToSGuard, in {folder}. It gives a second opinion in a Thorough check. Copy it to this computer now?</source>
        <extracomment>gui/kit_offer.py</extracomment>
        <translation>Das Sprachmodell {model} liegt ToSGuard bei, in {folder}. Es gibt bei einer gründlichen Prüfung eine zweite Meinung ab. Jetzt auf diesen Computer kopieren?</translation>
    </message>
    <message>
        <source>Add the model</source>
        <extracomment>gui/kit_offer.py</extracomment>
        <translation>Modell hinzufügen</translation>
    </message>
    <message>
        <source>The import differs from your work here. Yours stays in effect until you choose.</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Der Import weicht von Ihrer Arbeit hier ab. Ihr Stand gilt weiter, bis Sie wählen.</translation>
    </message>
    <message>
        <source>To decide</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Zu entscheiden</translation>
    </message>
    <message>
        <source>Kept yours</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Ihr Stand behalten</translation>
    </message>
    <message>
        <source>Took theirs</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Import übernommen</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Yours</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Ihr Stand</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Meinen behalten</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Import übernehmen</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>gui/library/details_form.py</extracomment>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Tags, with commas between them</source>
        <extracomment>gui/library/details_form.py</extracomment>
        <translation>Tags, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>gui/library/details_form.py</extracomment>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Tags</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Checked</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Found in</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Fundstelle</translation>
    </message>
    <message>
        <source>No verdict</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>Findings: {count}</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Funde: {count}</translation>
    </message>
    <message>
        <source>Documents in the library</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Dokumente in der Bibliothek</translation>
    </message>
    <message>
        <source>The library is still at work; let it finish, then try again.</source>
        <extracomment>gui/library/errands.py</extracomment>
        <translation>Die Bibliothek arbeitet noch; warten Sie das Ende ab und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <extracomment>gui/library/errands.py</extracomment>
        <translation>Vor dem Ende angehalten.</translation>
    </message>
    <message>
        <source>Partly reviewed</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Teilweise bewertet</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Bewertet</translation>
    </message>
    <message>
        <source>Nothing flagged</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Nichts markiert</translation>
    </message>
    <message>
        <source>Processing agreement</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>AV-Vertrag</translation>
    </message>
    <message>
        <source>Newest first</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Neueste zuerst</translation>
    </message>
    <message>
        <source>By title</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Nach Titel</translation>
    </message>
    <message>
        <source>Filter by category</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Nach Kategorie filtern</translation>
    </message>
    <message>
        <source>Any category</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Jede Kategorie</translation>
    </message>
    <message>
        <source>Category</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Filter by company</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Nach Unternehmen filtern</translation>
    </message>
    <message>
        <source>Any company</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Alle Unternehmen</translation>
    </message>
    <message>
        <source>Filter by review state</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Nach Bewertungsstand filtern</translation>
    </message>
    <message>
        <source>Any review state</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Jeder Stand</translation>
    </message>
    <message>
        <source>Filter by kind</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Nach Art filtern</translation>
    </message>
    <message>
        <source>Any kind</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Jede Art</translation>
    </message>
    <message>
        <source>Filter by tag</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Nach Tags filtern</translation>
    </message>
    <message>
        <source>Any tag</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Alle Tags</translation>
    </message>
    <message>
        <source>Tag</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Search the library</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Search all contracts: words, or &quot;a phrase&quot;</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Alle Verträge durchsuchen: Wörter oder &quot;Wortfolge&quot;</translation>
    </message>
    <message>
        <source>The library is empty. Check a contract and choose Keep in the library, drop a folder on this window, or import a colleague&apos;s export.</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Die Bibliothek ist leer. Prüfen Sie einen Vertrag und wählen Sie „In der Bibliothek ablegen“, ziehen Sie einen Ordner auf dieses Fenster oder importieren Sie einen Export aus Ihrem Team.</translation>
    </message>
    <message>
        <source>No document matches. A search finds whole words, and needs all of them.</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Kein Dokument passt. Die Suche findet ganze Wörter, und alle müssen vorkommen.</translation>
    </message>
    <message>
        <source>A damaged library was set aside as {path}; import it to rescue what can be read.</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Eine beschädigte Bibliothek wurde als {path} beiseitegelegt; importieren Sie sie, um zu retten, was lesbar ist.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>The library could not be read.</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Die Bibliothek ließ sich nicht lesen.</translation>
    </message>
    <message numerus="yes">
        <source>Resolve {n} conflicts…</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>
            <numerusform>{n} Konflikt lösen…</numerusform>
            <numerusform>{n} Konflikte lösen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Import into the library</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>In die Bibliothek importieren</translation>
    </message>
    <message>
        <source>Import…</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Importieren…</translation>
    </message>
    <message numerus="yes">
        <source>{n} documents found</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>
            <numerusform>{n} Dokument gefunden</numerusform>
            <numerusform>{n} Dokumente gefunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} documents in the library</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>
            <numerusform>{n} Dokument in der Bibliothek</numerusform>
            <numerusform>{n} Dokumente in der Bibliothek</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing…</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Import läuft…</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>ToSGuard libraries</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>ToSGuard-Bibliotheken</translation>
    </message>
    <message>
        <source>For the whole list:</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Für die ganze Liste:</translation>
    </message>
    <message>
        <source>Check {what} again, with the models and settings that are chosen now? The model&apos;s findings are replaced, and every review is kept.</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>{what} mit den jetzt gewählten Modellen und Einstellungen erneut prüfen? Die Funde des Modells werden ersetzt, alle Bewertungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Delete {what} from the library, with all reviews and notes? This can&apos;t be undone. Your own files stay where they are.</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>{what} mit allen Bewertungen und Notizen aus der Bibliothek löschen? Das lässt sich nicht rückgängig machen. Ihre eigenen Dateien bleiben, wo sie sind.</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Compare</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>&amp;Title, company, tags and notes…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>&amp;Titel, Unternehmen, Tags und Notizen…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>More ▾</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Mehr ▾</translation>
    </message>
    <message>
        <source>Which version is the old one is a guess; swap them if it is wrong.</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Welche Fassung die alte ist, wurde geraten; tauschen Sie sie, wenn es nicht stimmt.</translation>
    </message>
    <message>
        <source>Checking again…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Erneute Prüfung läuft…</translation>
    </message>
    <message>
        <source>Check again</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Wird gelöscht…</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Compare two selected documents</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Zwei ausgewählte Dokumente vergleichen</translation>
    </message>
    <message>
        <source>More to do with these documents</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Weitere Aktionen für diese Dokumente</translation>
    </message>
    <message>
        <source>These documents</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Diese Dokumente</translation>
    </message>
    <message numerus="yes">
        <source>{n} selected</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>
            <numerusform>{n} ausgewählt</numerusform>
            <numerusform>{n} ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>Check &amp;again…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Erneut &amp;prüfen…</translation>
    </message>
    <message>
        <source>&amp;Export for a colleague…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Für das Team &amp;exportieren…</translation>
    </message>
    <message>
        <source>Export the &amp;reviews for training…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>&amp;Bewertungen für das Training exportieren…</translation>
    </message>
    <message>
        <source>Open &amp;contracts</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Geöffnete Verträge</translation>
    </message>
    <message>
        <source>&amp;Reading</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Lesen</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Paste and check</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Einfügen und &amp;prüfen</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Bibliothek</translation>
    </message>
    <message>
        <source>Check a &amp;folder…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Ordner prüfen…</translation>
    </message>
    <message>
        <source>H&amp;eat map</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Hea&amp;tmap</translation>
    </message>
    <message>
        <source>Compare &amp;two versions…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Zwei Fassungen vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Modelle…</translation>
    </message>
    <message>
        <source>&amp;Your own categories…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Eigene &amp;Kategorien…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About ToSGuard</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Über To&amp;SGuard</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Been&amp;den</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Nächster</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Voriger</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Erneut prüfen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>&amp;Next card</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Nächste Karte</translation>
    </message>
    <message>
        <source>&amp;Previous card</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Vorige Karte</translation>
    </message>
    <message>
        <source>Next l&amp;ist</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Nächste &amp;Liste</translation>
    </message>
    <message>
        <source>&amp;Copy the card or the selection</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Karte oder Auswahl &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Ask about this contract</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Frage zu diesem Vertrag</translation>
    </message>
    <message>
        <source>Check as another &amp;kind of document…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Als andere &amp;Art von Dokument prüfen…</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Find next</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Find previous</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>&amp;Text or original pages</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Text oder Originalseiten</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Größer</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Kl&amp;einer</translation>
    </message>
    <message>
        <source>&amp;Quick or Thorough</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Schnell oder gründlich</translation>
    </message>
    <message>
        <source>&amp;Sensitivity</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Empfindlichkeit</translation>
    </message>
    <message>
        <source>&amp;Order of the findings</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Reihenfolge der Funde</translation>
    </message>
    <message>
        <source>Your &amp;country…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Ihr &amp;Land…</translation>
    </message>
    <message>
        <source>&amp;Run the models on</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Modelle ausführen auf</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Darstellung</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>S&amp;prache (Language)</translation>
    </message>
    <message>
        <source>The manual</source>
        <extracomment>gui/manual_view.py</extracomment>
        <translation>Das Handbuch</translation>
    </message>
    <message>
        <source>This page of the manual can&apos;t be read; install ToSGuard again.</source>
        <extracomment>gui/manual_view.py</extracomment>
        <translation>Diese Seite des Handbuchs ist nicht lesbar; installieren Sie ToSGuard erneut.</translation>
    </message>
    <message>
        <source>That link leads to a file in ToSGuard&apos;s source code.</source>
        <extracomment>gui/manual_view.py</extracomment>
        <translation>Dieser Link führt zu einer Datei im Quellcode von ToSGuard.</translation>
    </message>
    <message>
        <source>ToSGuard opens no web pages. The address was copied for your browser.</source>
        <extracomment>gui/manual_view.py</extracomment>
        <translation>ToSGuard öffnet keine Webseiten. Die Adresse wurde für Ihren Browser kopiert.</translation>
    </message>
    <message>
        <source>ToSGuard help</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>ToSGuard-Hilfe (auf Englisch)</translation>
    </message>
    <message>
        <source>Contents</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Find</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find on this page…</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Auf dieser Seite suchen…</translation>
    </message>
    <message>
        <source>These words are not on this page.</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Diese Wörter stehen nicht auf dieser Seite.</translation>
    </message>
    <message>
        <source>Page {page}</source>
        <extracomment>gui/marks.py</extracomment>
        <translation>Seite {page}</translation>
    </message>
    <message>
        <source>Borderline</source>
        <extracomment>gui/marks.py</extracomment>
        <translation>Grenzfall</translation>
    </message>
    <message>
        <source>This describes EU law: {cited}</source>
        <extracomment>gui/marks.py</extracomment>
        <translation>Dies beschreibt EU-Recht: {cited}</translation>
    </message>
    <message>
        <source>The law: {cited}</source>
        <extracomment>gui/marks.py</extracomment>
        <translation>Rechtsgrundlage: {cited}</translation>
    </message>
    <message>
        <source>The download was stopped. What had arrived is kept, to resume from.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Der Download wurde angehalten. Das bereits Geladene bleibt zum Fortsetzen erhalten.</translation>
    </message>
    <message>
        <source>Testing {name} on a few example clauses…</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>{name} wird an einigen Beispielklauseln getestet…</translation>
    </message>
    <message>
        <source>The test was stopped. You can still use {name}.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Der Test wurde angehalten. Sie können {name} trotzdem verwenden.</translation>
    </message>
    <message>
        <source>On the other computer, choose “Add from a folder” and pick that folder.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Wählen Sie auf dem anderen Computer „Aus Ordner oder USB-Stick“ und dann diesen Ordner.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Downloading {name}…</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>{name} wird heruntergeladen…</translation>
    </message>
    <message>
        <source>Copying {name}…</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>{name} wird kopiert…</translation>
    </message>
    <message>
        <source>Verifying {name}…</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>{name} wird überprüft…</translation>
    </message>
    <message>
        <source>Removing {name}…</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>{name} wird entfernt…</translation>
    </message>
    <message>
        <source>{name} was added, and now finds the clauses.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>{name} wurde hinzugefügt und findet jetzt die Klauseln.</translation>
    </message>
    <message>
        <source>{name} was removed.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>{name} wurde entfernt.</translation>
    </message>
    <message>
        <source>{name} was copied to {folder}.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>{name} wurde nach {folder} kopiert.</translation>
    </message>
    <message>
        <source>A Thorough check needs a language model: one large file that lets this computer give a second opinion, explain clauses and answer questions. Choose one below, or add a .gguf file that you were given. Your contracts still never leave this computer.</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Eine gründliche Prüfung braucht ein Sprachmodell: eine große Datei, mit der dieser Computer eine zweite Meinung abgeben, Klauseln erklären und Fragen beantworten kann. Wählen Sie unten eines oder fügen Sie eine .gguf-Datei hinzu, die Sie erhalten haben. Ihre Verträge verlassen diesen Computer auch dann nie.</translation>
    </message>
    <message>
        <source>Delete {name} from this computer? To use it again you must add it again.</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>{name} von diesem Computer löschen? Um es wieder zu verwenden, müssen Sie es erneut hinzufügen.</translation>
    </message>
    <message>
        <source>{download_size} to download · needs {memory} of memory · {licence} licence</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>{download_size} Download · braucht {memory} Arbeitsspeicher · Lizenz: {licence}</translation>
    </message>
    <message>
        <source>Models</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Add a language model</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Sprachmodell hinzufügen</translation>
    </message>
    <message>
        <source>Choose the folder with the model</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Ordner mit dem Modell wählen</translation>
    </message>
    <message>
        <source>Copy the model to</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Modell kopieren nach</translation>
    </message>
    <message>
        <source>Starting…</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Language models on this computer</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Sprachmodelle auf diesem Computer</translation>
    </message>
    <message>
        <source>Language models in the offline kit</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Sprachmodelle im Offline-Paket</translation>
    </message>
    <message>
        <source>Language models to download from huggingface.co</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Sprachmodelle zum Herunterladen von huggingface.co</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>{size} auf der Festplatte</translation>
    </message>
    <message>
        <source>needs {size} of memory</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>braucht {size} Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Verify</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Überprüfen</translation>
    </message>
    <message>
        <source>Copy for another computer…</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Für anderen Computer kopieren…</translation>
    </message>
    <message>
        <source>Built-in</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Run the models on</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Modelle ausführen auf</translation>
    </message>
    <message>
        <source>Use this model</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Testen</translation>
    </message>
    <message>
        <source>✓ In use</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>✓ In Verwendung</translation>
    </message>
    <message>
        <source>In {parent}</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>In {parent}</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Aus Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Add from a folder or USB stick…</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Aus Ordner oder USB-Stick…</translation>
    </message>
    <message>
        <source>Language models</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Sprachmodelle</translation>
    </message>
    <message>
        <source>Not tested yet.</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Noch nicht getestet.</translation>
    </message>
    <message>
        <source>Download</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>What you can do</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Was Sie tun können</translation>
    </message>
    <message>
        <source>Copy quote</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Zitat kopieren</translation>
    </message>
    <message>
        <source>Review…</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Bewerten…</translation>
    </message>
    <message>
        <source>Confirm or dismiss the findings</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Funde bestätigen oder verwerfen</translation>
    </message>
    <message>
        <source>The model did not flag this</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Das Modell hat dies nicht markiert</translation>
    </message>
    <message>
        <source>Why it matters</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Warum das wichtig ist</translation>
    </message>
    <message>
        <source>Change country…</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Land ändern…</translation>
    </message>
    <message>
        <source>Set your country…</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Land angeben…</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Was daran nicht stimmt</translation>
    </message>
    <message>
        <source>Flags only what the model is surest of, and misses more.</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Markiert nur, wo das Modell am sichersten ist, und übersieht mehr.</translation>
    </message>
    <message>
        <source>Weighs missed clauses and false alarms alike.</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Gewichtet übersehene Klauseln und Fehlalarme gleich.</translation>
    </message>
    <message>
        <source>Flags more clauses, and more of them are false alarms.</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Markiert mehr Klauseln, darunter auch mehr Fehlalarme.</translation>
    </message>
    <message>
        <source>Only borderline: {names}.</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Nur Grenzfälle: {names}.</translation>
    </message>
    <message>
        <source>Do not rely on this result alone</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Verlassen Sie sich nicht allein auf dieses Ergebnis</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>{pages} not read</source>
        <extracomment>gui/page_margin.py</extracomment>
        <translation>{pages} nicht gelesen</translation>
    </message>
    <message>
        <source>Page {page} scanned</source>
        <extracomment>gui/page_margin.py</extracomment>
        <translation>Seite {page} gescannt</translation>
    </message>
    <message>
        <source>Loading…</source>
        <extracomment>gui/pages_view.py</extracomment>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>This file has changed since it was checked; open it again.</source>
        <extracomment>gui/pages_view.py</extracomment>
        <translation>Diese Datei hat sich seit der Prüfung geändert; öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Paste the text here, or drop a file</source>
        <extracomment>gui/paste_box.py</extracomment>
        <translation>Text hier einfügen oder Datei ablegen</translation>
    </message>
    <message>
        <source>PDF, Word, a saved web page, an email, plain text or a photo</source>
        <extracomment>gui/paste_box.py</extracomment>
        <translation>PDF, Word, eine gespeicherte Webseite, eine E-Mail, reiner Text oder ein Foto</translation>
    </message>
    <message>
        <source>This PDF is locked. Type its password, which will not be stored.</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Dieses PDF ist gesperrt. Geben Sie das Passwort ein; es wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>That password did not open it. Check it and try again.</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Mit diesem Passwort ließ es sich nicht öffnen. Prüfen Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Password</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Models…</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Modelle…</translation>
    </message>
    <message>
        <source>Choose another contract</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Anderen Vertrag wählen</translation>
    </message>
    <message>
        <source>Password needed</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Passwort nötig</translation>
    </message>
    <message>
        <source>Unlock</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>This was not checked</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Dies wurde nicht geprüft</translation>
    </message>
    <message>
        <source>Checking…</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>The controller decides why and how personal data is used; that is usually the customer. The processor handles the data for it. Give the names that the agreement uses, with commas between them. Leave both empty to have them worked out from the text.</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Der Verantwortliche entscheidet, wozu und wie personenbezogene Daten verwendet werden; das ist meist der Kunde. Der Auftragsverarbeiter verarbeitet die Daten für ihn. Geben Sie die Bezeichnungen aus dem Vertrag an, durch Kommas getrennt. Bleiben beide Felder leer, werden sie aus dem Text ermittelt.</translation>
    </message>
    <message>
        <source>The mandatory requirements</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Die Pflichtanforderungen</translation>
    </message>
    <message>
        <source>Copy all requests</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Alle Forderungen kopieren</translation>
    </message>
    <message>
        <source>Correct the parties…</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Parteien berichtigen…</translation>
    </message>
    <message>
        <source>Use your own checklist…</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Eigene Checkliste…</translation>
    </message>
    <message>
        <source>Checked against your checklist “{checklist}”.</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Geprüft anhand Ihrer Checkliste „{checklist}“.</translation>
    </message>
    <message>
        <source>Processor</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Auftragsverarbeiter</translation>
    </message>
    <message>
        <source>Controller</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Verantwortlicher</translation>
    </message>
    <message>
        <source>Who is who?</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Wer ist wer?</translation>
    </message>
    <message>
        <source>What to ask for was copied.</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Die Forderung wurde kopiert.</translation>
    </message>
    <message>
        <source>Swap the two</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Die beiden tauschen</translation>
    </message>
    <message>
        <source>Not flagged as unfair, but they can cost you</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Nicht als missbräuchlich markiert, kann Sie aber etwas kosten</translation>
    </message>
    <message>
        <source>The nearest text, which does not settle it</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Die ähnlichste Stelle, die es aber nicht klärt</translation>
    </message>
    <message>
        <source>Worst for you</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Am schlechtesten für Sie</translation>
    </message>
    <message>
        <source>Best for you</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Am besten für Sie</translation>
    </message>
    <message>
        <source>The other questions</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Die übrigen Fragen</translation>
    </message>
    <message>
        <source>Bad</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Schlecht</translation>
    </message>
    <message>
        <source>Take care</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>Good</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Unsure</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>Mandatory and missing</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Pflicht und fehlend</translation>
    </message>
    <message>
        <source>Mandatory and only partly met</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Pflicht und nur teilweise erfüllt</translation>
    </message>
    <message>
        <source>Mandatory and not assessed: check these yourself</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Pflicht und nicht beurteilt: Prüfen Sie diese selbst</translation>
    </message>
    <message>
        <source>{share:.0%} sure</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>zu {share:.0%} sicher</translation>
    </message>
    <message>
        <source>Mandatory</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>Optional</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Optional</translation>
    </message>
    <message>
        <source>What the policy says</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Was in der Erklärung steht</translation>
    </message>
    <message>
        <source>The other requirements</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Die übrigen Anforderungen</translation>
    </message>
    <message>
        <source>What the document says</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Was im Dokument steht</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Wissenswert</translation>
    </message>
    <message>
        <source>Why</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>gui/points/passage_quote.py</extracomment>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Show this in the document</source>
        <extracomment>gui/points/passage_quote.py</extracomment>
        <translation>Im Dokument anzeigen</translation>
    </message>
    <message>
        <source>The others are marked in the text.</source>
        <extracomment>gui/points/point_card.py</extracomment>
        <translation>Die übrigen sind im Text markiert.</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>gui/points/point_card.py</extracomment>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy what to ask for</source>
        <extracomment>gui/points/point_card.py</extracomment>
        <translation>Forderung kopieren</translation>
    </message>
    <message>
        <source>What to ask them to add</source>
        <extracomment>gui/points/point_card.py</extracomment>
        <translation>Welche Ergänzung Sie verlangen sollten</translation>
    </message>
    <message>
        <source>Probably {low:.1f} to {high:.1f}</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>Wahrscheinlich {low:.1f} bis {high:.1f}</translation>
    </message>
    <message>
        <source>Privacy score: about {value:.1f} out of {best}</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>Datenschutz: etwa {value:.1f} von {best} Punkten</translation>
    </message>
    <message>
        <source>Not reliable: see the warning</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>Nicht zuverlässig: Beachten Sie die Warnung</translation>
    </message>
    <message>
        <source>out of {best}</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>von {best}</translation>
    </message>
    <message>
        <source>0: worst for you</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>0: am schlechtesten</translation>
    </message>
    <message>
        <source>{best}: best for you</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>{best}: am besten</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>gui/progress_strip.py</extracomment>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Save as a report ▾</source>
        <extracomment>gui/report_button.py</extracomment>
        <translation>Als Bericht speichern ▾</translation>
    </message>
    <message>
        <source>Save as a report</source>
        <extracomment>gui/report_button.py</extracomment>
        <translation>Als Bericht speichern</translation>
    </message>
    <message>
        <source>Only a language model can check a document against your own checklist; add one under Models, then choose the checklist again.</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Nur ein Sprachmodell kann ein Dokument anhand Ihrer eigenen Checkliste prüfen; fügen Sie unter „Modelle“ eines hinzu und wählen Sie die Checkliste dann erneut.</translation>
    </message>
    <message>
        <source>Keep in the library</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>In der Bibliothek ablegen</translation>
    </message>
    <message>
        <source>Below is the saved report.</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Unten steht der gespeicherte Bericht.</translation>
    </message>
    <message>
        <source>Below is what was found until then.</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Unten steht, was bis dahin gefunden wurde.</translation>
    </message>
    <message>
        <source>Choose a checklist</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Checkliste wählen</translation>
    </message>
    <message>
        <source>Checklists</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Checklisten</translation>
    </message>
    <message>
        <source>checked {date}</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>geprüft am {date}</translation>
    </message>
    <message>
        <source>In the library</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>In der Bibliothek</translation>
    </message>
    <message>
        <source>This check is not in the library yet</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Diese Prüfung ist noch nicht in der Bibliothek</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo the last review (Ctrl+Z)</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Letzte Bewertung rückgängig machen (Strg+Z)</translation>
    </message>
    <message>
        <source>Details…</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Details…</translation>
    </message>
    <message>
        <source>Title, company, tags and notes (F2)</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Titel, Unternehmen, Tags und Notizen (F2)</translation>
    </message>
    <message>
        <source>Draft a letter…</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Brief entwerfen…</translation>
    </message>
    <message>
        <source>Draft a letter (Ctrl+E)</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Brief entwerfen (Strg+E)</translation>
    </message>
    <message>
        <source>Reviews are saved in the library on this computer, together with the contract. Keep this contract there?</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Bewertungen werden zusammen mit dem Vertrag in der Bibliothek auf diesem Computer gespeichert. Diesen Vertrag dort ablegen?</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Be&amp;werten</translation>
    </message>
    <message>
        <source>&amp;Keep in the library</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>In der Bibliothek ab&amp;legen</translation>
    </message>
    <message>
        <source>Next finding to re&amp;view</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Nächster &amp;offener Fund</translation>
    </message>
    <message>
        <source>&amp;Confirm</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Bestätigen</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Change the catego&amp;ry…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Kategorie ändern…</translation>
    </message>
    <message>
        <source>&amp;Note…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Notiz…</translation>
    </message>
    <message>
        <source>&amp;Take back my review</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Meine Bewertung &amp;zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Add the selected text as a finding…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Auswahl als Fund hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Similar clauses…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Ä&amp;hnliche Klauseln…</translation>
    </message>
    <message>
        <source>T&amp;itle, company, tags and notes…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Titel, Unternehmen, Tags und Notizen…</translation>
    </message>
    <message>
        <source>Draft a &amp;letter…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Brief &amp;entwerfen…</translation>
    </message>
    <message>
        <source>The check is still running; let it finish or cancel it first.</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Die Prüfung läuft noch; warten Sie erst das Ende ab oder brechen Sie ab.</translation>
    </message>
    <message>
        <source>No flagged finding is left to review here.</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Hier ist kein markierter Fund mehr zu bewerten.</translation>
    </message>
    <message>
        <source>Select the clause in the contract&apos;s text first, then add it.</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Markieren Sie die Klausel zuerst im Vertragstext und fügen Sie sie dann hinzu.</translation>
    </message>
    <message>
        <source>This could not be opened.</source>
        <extracomment>gui/review/keeper.py</extracomment>
        <translation>Dies ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Your review was not saved.</source>
        <extracomment>gui/review/keeper.py</extracomment>
        <translation>Ihre Bewertung wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>The library had this file already: it has this check, and its reviews.</source>
        <extracomment>gui/review/keeper.py</extracomment>
        <translation>Die Bibliothek hatte diese Datei schon: Sie enthält jetzt diese Prüfung und die bisherigen Bewertungen.</translation>
    </message>
    <message>
        <source>This was not kept in the library.</source>
        <extracomment>gui/review/keeper.py</extracomment>
        <translation>Dies wurde nicht in der Bibliothek abgelegt.</translation>
    </message>
    <message>
        <source>Kept in the library.</source>
        <extracomment>gui/review/keeper.py</extracomment>
        <translation>In der Bibliothek abgelegt.</translation>
    </message>
    <message>
        <source>A draft from the confirmed findings. No lawyer has approved its wording.</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Ein englischer Entwurf aus den bestätigten Funden. Der Wortlaut ist nicht anwaltlich geprüft.</translation>
    </message>
    <message>
        <source>Draft letter</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Briefentwurf</translation>
    </message>
    <message>
        <source>Write to</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>Your changes to the letter were neither saved nor copied. Discard them?</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Ihre Änderungen am Brief wurden weder gespeichert noch kopiert. Verwerfen?</translation>
    </message>
    <message numerus="yes">
        <source>{n} places in [[brackets]] left to fill in or delete.</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>
            <numerusform>Noch {n} Stelle in [[Klammern]] auszufüllen oder zu löschen.</numerusform>
            <numerusform>Noch {n} Stellen in [[Klammern]] auszufüllen oder zu löschen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The letter was copied.</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Der Brief wurde kopiert.</translation>
    </message>
    <message>
        <source>Letter to {whom}</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Brief an {whom}</translation>
    </message>
    <message>
        <source>Save as text…</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Als Text speichern…</translation>
    </message>
    <message>
        <source>Save for Word…</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Für Word speichern…</translation>
    </message>
    <message>
        <source>Discard</source>
        <extracomment>gui/review/careful_form.py</extracomment>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Notes are printed in reports, but not in letters.</source>
        <extracomment>gui/review/note_form.py</extracomment>
        <translation>Notizen erscheinen in Berichten, aber nicht in Briefen.</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>gui/review/note_form.py</extracomment>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Ctrl+Enter saves.</source>
        <extracomment>gui/review/note_form.py</extracomment>
        <translation>Strg+Eingabe speichert.</translation>
    </message>
    <message>
        <source>Your note</source>
        <extracomment>gui/review/note_form.py</extracomment>
        <translation>Ihre Notiz</translation>
    </message>
    <message>
        <source>No other contract in the library has this wording. It may say the same in other words.</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>Kein anderer Vertrag in der Bibliothek hat diesen Wortlaut. Dasselbe kann dort mit anderen Worten stehen.</translation>
    </message>
    <message>
        <source>No finding</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>Kein Fund</translation>
    </message>
    <message>
        <source>{likeness:.0%} alike</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>zu {likeness:.0%} gleich</translation>
    </message>
    <message numerus="yes">
        <source>in {n} other contracts</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>
            <numerusform>in {n} anderen Vertrag</numerusform>
            <numerusform>in {n} anderen Verträgen</numerusform>
        </translation>
    </message>
    <message>
        <source>{clauses} {among}. Click one to read it in place.</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>{clauses} {among}. Ein Klick zeigt die Klausel im Text.</translation>
    </message>
    <message>
        <source>Similar clauses</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>Ähnliche Klauseln</translation>
    </message>
    <message>
        <source>Looking through the library…</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>Bibliothek wird durchsucht…</translation>
    </message>
    <message>
        <source>Confirm</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Confirm this finding (C)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Diesen Fund bestätigen (C)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Dismiss this finding (D)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Diesen Fund verwerfen (D)</translation>
    </message>
    <message>
        <source>Category…</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Kategorie…</translation>
    </message>
    <message>
        <source>Change the category (R)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Kategorie ändern (R)</translation>
    </message>
    <message>
        <source>Note…</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Notiz…</translation>
    </message>
    <message>
        <source>Write a note (N)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Notiz schreiben (N)</translation>
    </message>
    <message>
        <source>Similar clauses in the other contracts (S)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Ähnliche Klauseln in den anderen Verträgen (S)</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Take back my review (T)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Meine Bewertung zurücknehmen (T)</translation>
    </message>
    <message>
        <source>✓ Confirmed</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>✓ Bestätigt</translation>
    </message>
    <message>
        <source>✓ Category changed</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>✓ Kategorie geändert</translation>
    </message>
    <message>
        <source>✓ Added</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>✓ Hinzugefügt</translation>
    </message>
    <message>
        <source>× Dismissed</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>× Verworfen</translation>
    </message>
    <message numerus="yes">
        <source>{n} confirmed</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>
            <numerusform>{n} bestätigt</numerusform>
            <numerusform>{n} bestätigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} added</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>
            <numerusform>{n} hinzugefügt</numerusform>
            <numerusform>{n} hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} dismissed</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>
            <numerusform>{n} verworfen</numerusform>
            <numerusform>{n} verworfen</numerusform>
        </translation>
    </message>
    <message>
        <source>{verdict} by the reviewer.</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>{verdict} bei der Bewertung.</translation>
    </message>
    <message>
        <source>The model said: {category}.</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>Das Modell sagte: {category}.</translation>
    </message>
    <message>
        <source>These words are no longer in the text as it is read now.</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>Diese Worte stehen nicht mehr im Text, wie er jetzt gelesen wird.</translation>
    </message>
    <message>
        <source>Note: {note}</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>Notiz: {note}</translation>
    </message>
    <message numerus="yes">
        <source>{n} left to review</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>
            <numerusform>{n} noch zu bewerten</numerusform>
            <numerusform>{n} noch zu bewerten</numerusform>
        </translation>
    </message>
    <message>
        <source>A marked copy of the PDF…</source>
        <extracomment>gui/save_menu.py</extracomment>
        <translation>Markierte Kopie des PDFs…</translation>
    </message>
    <message>
        <source>Report: {format}…</source>
        <extracomment>gui/save_menu.py</extracomment>
        <translation>Bericht: {format}…</translation>
    </message>
    <message>
        <source>Writing the file…</source>
        <extracomment>gui/saving.py</extracomment>
        <translation>Datei wird geschrieben…</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <extracomment>gui/saving.py</extracomment>
        <translation>Gespeichert als {path}</translation>
    </message>
    <message>
        <source>Also worth knowing</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Auch wissenswert</translation>
    </message>
    <message>
        <source>Also</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Privacy</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Datenschutz</translation>
    </message>
    <message>
        <source>Requirements</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Ask about this contract</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Frage zum Vertrag</translation>
    </message>
    <message>
        <source>Show all</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>Previous card</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Vorige Karte</translation>
    </message>
    <message>
        <source>Next card</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Nächste Karte</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>{number} von {count}</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <extracomment>gui/sources.py</extracomment>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <extracomment>gui/sources.py</extracomment>
        <translation>Eingefügtes Bild</translation>
    </message>
    <message>
        <source>Sample contract</source>
        <extracomment>gui/sources.py</extracomment>
        <translation>Beispielvertrag</translation>
    </message>
    <message>
        <source>Sample policy</source>
        <extracomment>gui/sources.py</extracomment>
        <translation>Beispielerklärung</translation>
    </message>
    <message>
        <source>Sample agreement</source>
        <extracomment>gui/sources.py</extracomment>
        <translation>Beispiel-AV-Vertrag</translation>
    </message>
    <message>
        <source>Try a sample privacy policy</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Beispiel: Datenschutzerklärung</translation>
    </message>
    <message>
        <source>Try a sample agreement</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Beispiel: Auftragsverarbeitungsvertrag</translation>
    </message>
    <message>
        <source>Know what you are agreeing to</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Wissen, worauf Sie sich einlassen</translation>
    </message>
    <message>
        <source>ToSGuard reads terms of service, privacy policies and data processing agreements, and shows you what could hurt you, in plain words.</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>ToSGuard liest Nutzungsbedingungen, Datenschutzerklärungen und Auftragsverarbeitungsverträge und zeigt Ihnen in einfachen Worten, was Ihnen schaden könnte.</translation>
    </message>
    <message>
        <source>Nothing leaves this computer. Nothing is kept unless you save it or check a folder.</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Nichts verlässt diesen Computer. Gespeichert wird nur, wenn Sie es wollen oder einen Ordner prüfen.</translation>
    </message>
    <message>
        <source>Check this text</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Diesen Text prüfen</translation>
    </message>
    <message>
        <source>Paste and check</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Einfügen und prüfen</translation>
    </message>
    <message>
        <source>Check a whole folder…</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Ganzen Ordner prüfen…</translation>
    </message>
    <message>
        <source>Go to the folder</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Zum Ordner</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Compare two versions…</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Zwei Fassungen vergleichen…</translation>
    </message>
    <message numerus="yes">
        <source>The folder “{name}” has {n} files still to check.</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>
            <numerusform>Im Ordner „{name}“ ist noch {n} Datei zu prüfen.</numerusform>
            <numerusform>Im Ordner „{name}“ sind noch {n} Dateien zu prüfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <extracomment>gui/status_bar.py</extracomment>
        <translation>Modell wird geladen…</translation>
    </message>
    <message>
        <source>Model: {model}</source>
        <extracomment>gui/status_bar.py</extracomment>
        <translation>Modell: {model}</translation>
    </message>
    <message>
        <source>Contract text</source>
        <extracomment>gui/text_view.py</extracomment>
        <translation>Vertragstext</translation>
    </message>
    <message>
        <source>Limitation of liability</source>
        <extracomment>categories.toml</extracomment>
        <translation>Haftungs­begrenzung</translation>
    </message>
    <message>
        <source>They limit what they owe you when things go wrong</source>
        <extracomment>categories.toml</extracomment>
        <translation>Der Anbieter begrenzt seine Haftung</translation>
    </message>
    <message>
        <source>The company excludes or caps its responsibility for harm or loss. If its mistake costs you money, your data or your health, it can point to this clause and refuse to pay.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Das Unternehmen schließt seine Haftung für Schäden oder Verluste aus oder begrenzt sie. Kostet sein Fehler Sie Geld, Daten oder Gesundheit, kann es auf diese Klausel verweisen und die Zahlung verweigern.</translation>
    </message>
    <message>
        <source>Think about the worst loss this service could cause you. In the EU a company can&apos;t sign away your legal rights, so claim even if it quotes this clause.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Überlegen Sie, welchen Schaden dieser Dienst Ihnen schlimmstenfalls zufügen könnte. In der EU kann ein Unternehmen Ihre gesetzlichen Rechte nicht per Vertrag ausschließen; fordern Sie also Ersatz, auch wenn es sich auf diese Klausel beruft.</translation>
    </message>
    <message>
        <source>Directive 93/13/EEC, Annex</source>
        <extracomment>categories.toml</extracomment>
        <translation>Richtlinie 93/13/EWG, Anhang</translation>
    </message>
    <message>
        <source>1(a)</source>
        <extracomment>categories.toml</extracomment>
        <translation>Nr. 1 Buchst. a</translation>
    </message>
    <message>
        <source>1(b)</source>
        <extracomment>categories.toml</extracomment>
        <translation>Nr. 1 Buchst. b</translation>
    </message>
    <message>
        <source>Unilateral termination</source>
        <extracomment>categories.toml</extracomment>
        <translation>Einseitige Kündigung</translation>
    </message>
    <message>
        <source>They can suspend you or end the contract</source>
        <extracomment>categories.toml</extracomment>
        <translation>Der Anbieter kann Sie sperren oder kündigen</translation>
    </message>
    <message>
        <source>The company decides alone whether to suspend your account or stop the service. You could lose access, and what you paid for, with little or no warning.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Das Unternehmen entscheidet allein, ob es Ihr Konto sperrt oder den Dienst einstellt. Sie könnten fast oder ganz ohne Vorwarnung den Zugang verlieren und das, wofür Sie bezahlt haben.</translation>
    </message>
    <message>
        <source>Look for a notice period, a list of reasons and a refund of what you prepaid. Keep your own copy of anything that you can&apos;t afford to lose.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Achten Sie auf eine Kündigungsfrist, eine Liste der Gründe und die Erstattung von Vorauszahlungen. Bewahren Sie von allem Unverzichtbaren eine eigene Kopie auf.</translation>
    </message>
    <message>
        <source>1(f)</source>
        <extracomment>categories.toml</extracomment>
        <translation>Nr. 1 Buchst. f</translation>
    </message>
    <message>
        <source>1(g)</source>
        <extracomment>categories.toml</extracomment>
        <translation>Nr. 1 Buchst. g</translation>
    </message>
    <message>
        <source>Unilateral change</source>
        <extracomment>categories.toml</extracomment>
        <translation>Einseitige Änderung</translation>
    </message>
    <message>
        <source>They can change the deal without you</source>
        <extracomment>categories.toml</extracomment>
        <translation>Der Anbieter kann den Vertrag ohne Sie ändern</translation>
    </message>
    <message>
        <source>The company can alter the terms, the price or the service on its own. What you agree to today may not be what binds you next month.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Das Unternehmen kann die Bedingungen, den Preis oder den Dienst allein ändern. Nächsten Monat kann für Sie etwas anderes gelten als das, dem Sie heute zustimmen.</translation>
    </message>
    <message>
        <source>Check that they must tell you first and that you can then leave without paying. Save a dated copy of the terms that you accept.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Prüfen Sie, ob man Sie vorher informieren muss und Sie dann kostenlos kündigen können. Speichern Sie eine datierte Kopie der Bedingungen, denen Sie zustimmen.</translation>
    </message>
    <message>
        <source>1(j)</source>
        <extracomment>categories.toml</extracomment>
        <translation>Nr. 1 Buchst. j</translation>
    </message>
    <message>
        <source>1(k)</source>
        <extracomment>categories.toml</extracomment>
        <translation>Nr. 1 Buchst. k</translation>
    </message>
    <message>
        <source>1(l)</source>
        <extracomment>categories.toml</extracomment>
        <translation>Nr. 1 Buchst. l</translation>
    </message>
    <message>
        <source>Arbitration</source>
        <extracomment>categories.toml</extracomment>
        <translation>Schieds­verfahren</translation>
    </message>
    <message>
        <source>They keep disputes out of court</source>
        <extracomment>categories.toml</extracomment>
        <translation>Streitigkeiten kommen nicht vor Gericht</translation>
    </message>
    <message>
        <source>A dispute goes to a private arbitrator in place of a judge. That can be costly, far away and very hard to appeal.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Über einen Streit entscheidet ein privater Schiedsrichter statt eines Gerichts. Das kann teuer, weit entfernt und kaum anfechtbar sein.</translation>
    </message>
    <message>
        <source>Look for a way to opt out, which often expires within a month of signing. In the EU, a clause that bars a consumer from court is usually not binding.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Suchen Sie nach einer Widerspruchsmöglichkeit; sie endet oft einen Monat nach Vertragsschluss. In der EU ist eine Klausel, die Verbrauchern den Weg zum Gericht versperrt, meist unverbindlich.</translation>
    </message>
    <message>
        <source>1(q)</source>
        <extracomment>categories.toml</extracomment>
        <translation>Nr. 1 Buchst. q</translation>
    </message>
    <message>
        <source>Content removal</source>
        <extracomment>categories.toml</extracomment>
        <translation>Entfernen von Inhalten</translation>
    </message>
    <message>
        <source>They can delete what you upload or buy</source>
        <extracomment>categories.toml</extracomment>
        <translation>Der Anbieter kann Inhalte und Käufe löschen</translation>
    </message>
    <message>
        <source>The company can remove or alter your posts, files or purchases. You may get no warning, no reason and no chance to take a copy.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Das Unternehmen kann Ihre Beiträge, Dateien oder Käufe entfernen oder verändern. Vielleicht erhalten Sie keine Warnung, keine Begründung und keine Gelegenheit für eine Kopie.</translation>
    </message>
    <message>
        <source>Keep backups somewhere else. If something is removed, ask in writing for the reason and how to appeal.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Bewahren Sie Sicherungskopien anderswo auf. Wird etwas entfernt, fragen Sie schriftlich nach dem Grund und danach, wie Sie widersprechen können.</translation>
    </message>
    <message>
        <source>Directive 93/13/EEC</source>
        <extracomment>categories.toml</extracomment>
        <translation>Richtlinie 93/13/EWG</translation>
    </message>
    <message>
        <source>Article 3(1)</source>
        <extracomment>categories.toml</extracomment>
        <translation>Art. 3 Abs. 1</translation>
    </message>
    <message>
        <source>Jurisdiction</source>
        <extracomment>categories.toml</extracomment>
        <translation>Gerichts­stand</translation>
    </message>
    <message>
        <source>They choose which court hears a dispute</source>
        <extracomment>categories.toml</extracomment>
        <translation>Der Anbieter bestimmt das zuständige Gericht</translation>
    </message>
    <message>
        <source>The company picks the court for any dispute. If that court is far from your home, bringing a claim or defending one may cost more than it is worth.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Das Unternehmen wählt das Gericht für jeden Streit. Liegt es weit von Ihrem Wohnort entfernt, kann eine Klage oder Verteidigung mehr kosten, als sie wert ist.</translation>
    </message>
    <message>
        <source>See whether the place named is where you live. A consumer in the EU can normally go to the courts at home, whatever the contract says.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Prüfen Sie, ob der genannte Ort Ihr Wohnort ist. Verbraucher in der EU können sich in der Regel an die Gerichte zu Hause wenden, was auch immer im Vertrag steht.</translation>
    </message>
    <message>
        <source>Regulation 1215/2012</source>
        <extracomment>categories.toml</extracomment>
        <translation>Verordnung 1215/2012</translation>
    </message>
    <message>
        <source>Articles 17–19</source>
        <extracomment>categories.toml</extracomment>
        <translation>Art. 17–19</translation>
    </message>
    <message>
        <source>Choice of law</source>
        <extracomment>categories.toml</extracomment>
        <translation>Rechtswahl</translation>
    </message>
    <message>
        <source>They choose whose law applies</source>
        <extracomment>categories.toml</extracomment>
        <translation>Der Anbieter bestimmt, welches Recht gilt</translation>
    </message>
    <message>
        <source>The company picks the country or state whose law governs the contract. That law may protect you less than your own, and advice on it is harder to get.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Das Unternehmen wählt das Land oder den Bundesstaat, dessen Recht für den Vertrag gilt. Dieses Recht schützt Sie vielleicht weniger als Ihr eigenes, und Beratung dazu ist schwerer zu bekommen.</translation>
    </message>
    <message>
        <source>See whether the law named is that of your home. A consumer in the EU normally keeps the mandatory protections of their own country either way.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Prüfen Sie, ob das genannte Recht das Ihres Wohnsitzlandes ist. Verbraucher in der EU behalten in der Regel ohnehin den zwingenden Schutz ihres eigenen Landes.</translation>
    </message>
    <message>
        <source>Regulation 593/2008 (Rome I)</source>
        <extracomment>categories.toml</extracomment>
        <translation>Verordnung 593/2008 (Rom I)</translation>
    </message>
    <message>
        <source>Article 6</source>
        <extracomment>categories.toml</extracomment>
        <translation>Art. 6</translation>
    </message>
    <message>
        <source>Contract by using</source>
        <extracomment>categories.toml</extracomment>
        <translation>Vertrag durch Nutzung</translation>
    </message>
    <message>
        <source>Just using the service counts as agreeing</source>
        <extracomment>categories.toml</extracomment>
        <translation>Schon die Nutzung gilt als Zustimmung</translation>
    </message>
    <message>
        <source>The company treats a visit, a download or continued use as your signature. You can be bound by terms, or by changes to them, that you never saw.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Das Unternehmen wertet einen Besuch, einen Download oder die weitere Nutzung als Ihre Unterschrift. Sie können an Bedingungen oder Änderungen gebunden sein, die Sie nie gesehen haben.</translation>
    </message>
    <message>
        <source>Read the terms before you go on. If they are later held against you, ask the company to show when you had a real chance to read them.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Lesen Sie die Bedingungen, bevor Sie weitermachen. Hält man sie Ihnen später entgegen, verlangen Sie einen Nachweis, wann Sie sie tatsächlich zur Kenntnis nehmen konnten.</translation>
    </message>
    <message>
        <source>1(i)</source>
        <extracomment>categories.toml</extracomment>
        <translation>Nr. 1 Buchst. i</translation>
    </message>
    <message>
        <source>Privacy included</source>
        <extracomment>categories.toml</extracomment>
        <translation>Gekoppelte Einwilligung</translation>
    </message>
    <message>
        <source>Your consent to data use is bundled in</source>
        <extracomment>categories.toml</extracomment>
        <translation>Sie willigen zugleich in die Datennutzung ein</translation>
    </message>
    <message>
        <source>Accepting the terms, or only using the service, is taken as consent to what the company does with your personal data. Consent should be a separate, free choice.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Die Annahme der Bedingungen oder schon die Nutzung gilt als Einwilligung in das, was das Unternehmen mit Ihren personenbezogenen Daten tut. Eine Einwilligung sollte eine eigene, freie Entscheidung sein.</translation>
    </message>
    <message>
        <source>Read the privacy policy too, and switch off optional uses in your account. Under the GDPR you can withdraw consent at any time.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Lesen Sie auch die Datenschutzerklärung und schalten Sie optionale Nutzungen in Ihrem Konto ab. Nach der DSGVO können Sie eine Einwilligung jederzeit widerrufen.</translation>
    </message>
    <message>
        <source>GDPR</source>
        <extracomment>categories.toml</extracomment>
        <translation>DSGVO</translation>
    </message>
    <message>
        <source>Article 4(11)</source>
        <extracomment>categories.toml</extracomment>
        <translation>Art. 4 Nr. 11</translation>
    </message>
    <message>
        <source>Article 7</source>
        <extracomment>categories.toml</extracomment>
        <translation>Art. 7</translation>
    </message>
    <message>
        <source>Automatic renewal</source>
        <extracomment>notices.toml</extracomment>
        <translation>Automatische Verlängerung</translation>
    </message>
    <message>
        <source>It renews by itself until you cancel</source>
        <extracomment>notices.toml</extracomment>
        <translation>Der Vertrag verlängert sich, bis Sie kündigen</translation>
    </message>
    <message>
        <source>The contract or the payments carry on by themselves. If you miss the date for cancelling, you may owe another whole period.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Der Vertrag oder die Zahlungen laufen von selbst weiter. Verpassen Sie den Kündigungstermin, schulden Sie vielleicht eine weitere volle Laufzeit.</translation>
    </message>
    <message>
        <source>Note the last day for cancelling and how it must be done. Keep proof when you cancel.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Notieren Sie den letzten Kündigungstag und die verlangte Form. Bewahren Sie einen Nachweis der Kündigung auf.</translation>
    </message>
    <message>
        <source>1(h)</source>
        <extracomment>notices.toml</extracomment>
        <translation>Nr. 1 Buchst. h</translation>
    </message>
    <message>
        <source>No refunds</source>
        <extracomment>notices.toml</extracomment>
        <translation>Keine Erstattung</translation>
    </message>
    <message>
        <source>You may not get your money back</source>
        <extracomment>notices.toml</extracomment>
        <translation>Sie bekommen Ihr Geld vielleicht nicht zurück</translation>
    </message>
    <message>
        <source>Some payments are final, even if you stop early or never use what you paid for.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Manche Zahlungen sind endgültig, auch wenn Sie früher aufhören oder das Bezahlte nie nutzen.</translation>
    </message>
    <message>
        <source>Pay for a short period first. In the EU you keep your remedies for a faulty service, and usually have 14 days to withdraw from an online purchase.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Zahlen Sie zunächst für einen kurzen Zeitraum. In der EU behalten Sie Ihre Rechte bei mangelhafter Leistung und können einen Online-Kauf meist 14 Tage lang widerrufen.</translation>
    </message>
    <message>
        <source>1(d)</source>
        <extracomment>notices.toml</extracomment>
        <translation>Nr. 1 Buchst. d</translation>
    </message>
    <message>
        <source>Directive 2011/83/EU</source>
        <extracomment>notices.toml</extracomment>
        <translation>Richtlinie 2011/83/EU</translation>
    </message>
    <message>
        <source>Article 9</source>
        <extracomment>notices.toml</extracomment>
        <translation>Art. 9</translation>
    </message>
    <message>
        <source>Cancellation fee</source>
        <extracomment>notices.toml</extracomment>
        <translation>Kündigungsgebühr</translation>
    </message>
    <message>
        <source>Cancelling can cost you money</source>
        <extracomment>notices.toml</extracomment>
        <translation>Kündigen kann Sie Geld kosten</translation>
    </message>
    <message>
        <source>If you cancel or leave early, you may have to pay a fee or the rest of the agreed period.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Wenn Sie kündigen oder vorzeitig aussteigen, müssen Sie vielleicht eine Gebühr oder die restliche Laufzeit bezahlen.</translation>
    </message>
    <message>
        <source>Work out what leaving would cost before you sign. In the EU a charge out of all proportion may not bind you.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Rechnen Sie vor der Unterschrift aus, was ein Ausstieg kosten würde. In der EU ist ein unverhältnismäßig hoher Betrag für Sie womöglich unverbindlich.</translation>
    </message>
    <message>
        <source>1(e)</source>
        <extracomment>notices.toml</extracomment>
        <translation>Nr. 1 Buchst. e</translation>
    </message>
    <message>
        <source>Class-action waiver</source>
        <extracomment>notices.toml</extracomment>
        <translation>Verzicht auf Sammelklagen</translation>
    </message>
    <message>
        <source>You can&apos;t join others in a claim</source>
        <extracomment>notices.toml</extracomment>
        <translation>Sie dürfen nicht gemeinsam mit anderen klagen</translation>
    </message>
    <message>
        <source>You must bring any claim alone. A small loss shared by many customers is then rarely worth pursuing.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Sie müssen jeden Anspruch allein geltend machen. Einen kleinen Schaden, den viele Kunden haben, zu verfolgen, lohnt sich dann selten.</translation>
    </message>
    <message>
        <source>Look for a way to opt out. In the EU, approved consumer organisations can still bring a claim for a group.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Suchen Sie nach einer Widerspruchsmöglichkeit. In der EU können anerkannte Verbraucherverbände trotzdem für eine Gruppe klagen.</translation>
    </message>
    <message>
        <source>Directive (EU) 2020/1828</source>
        <extracomment>notices.toml</extracomment>
        <translation>Richtlinie (EU) 2020/1828</translation>
    </message>
    <message>
        <source>Indemnity</source>
        <extracomment>notices.toml</extracomment>
        <translation>Freistellung</translation>
    </message>
    <message>
        <source>You may have to pay their legal costs and losses</source>
        <extracomment>notices.toml</extracomment>
        <translation>Sie müssen vielleicht Rechtskosten und Schäden des Anbieters tragen</translation>
    </message>
    <message>
        <source>If a claim is made against the company because of you or your account, it can pass the bill to you. There is often no upper limit.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Wird das Unternehmen wegen Ihnen oder Ihres Kontos in Anspruch genommen, kann es die Rechnung an Sie weitergeben. Oft gibt es keine Obergrenze.</translation>
    </message>
    <message>
        <source>See whether this applies only when you are at fault. Take advice before you pay such a demand.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Prüfen Sie, ob das nur bei Ihrem Verschulden gilt. Lassen Sie sich beraten, bevor Sie eine solche Forderung bezahlen.</translation>
    </message>
    <message>
        <source>Broad licence to your content</source>
        <extracomment>notices.toml</extracomment>
        <translation>Weite Lizenz an Ihren Inhalten</translation>
    </message>
    <message>
        <source>They get wide rights to what you post or send</source>
        <extracomment>notices.toml</extracomment>
        <translation>Der Anbieter erhält weite Rechte an dem, was Sie posten oder senden</translation>
    </message>
    <message>
        <source>The company may use your material without paying you. Such a licence can be worldwide, pass to others or outlast your account.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Das Unternehmen darf Ihr Material nutzen, ohne Sie zu bezahlen. Eine solche Lizenz kann weltweit gelten, auf andere übergehen oder Ihr Konto überdauern.</translation>
    </message>
    <message>
        <source>See whether it is limited to running the service and ends when you delete the material. Don&apos;t upload work that you want to keep control of.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Prüfen Sie, ob sie auf den Betrieb des Dienstes beschränkt ist und endet, wenn Sie das Material löschen. Laden Sie keine Werke hoch, über die Sie die Kontrolle behalten wollen.</translation>
    </message>
    <message>
        <source>Shortened time to claim</source>
        <extracomment>notices.toml</extracomment>
        <translation>Verkürzte Frist für Ansprüche</translation>
    </message>
    <message>
        <source>You have little time to bring a claim</source>
        <extracomment>notices.toml</extracomment>
        <translation>Sie haben wenig Zeit, Ansprüche geltend zu machen</translation>
    </message>
    <message>
        <source>The contract sets its own deadline for a claim, which may be much shorter than the law&apos;s. After it the company will say that you are too late.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Der Vertrag setzt eine eigene Frist für Ansprüche, die viel kürzer sein kann als die gesetzliche. Danach wird das Unternehmen sagen, Sie seien zu spät.</translation>
    </message>
    <message>
        <source>Complain in writing as soon as something goes wrong. If the deadline has passed, ask an adviser whether it binds you.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Beschweren Sie sich schriftlich, sobald etwas schiefgeht. Ist die Frist verstrichen, fragen Sie eine Beratungsstelle, ob sie für Sie gilt.</translation>
    </message>
    <message>
        <source>Sale of personal data</source>
        <extracomment>notices.toml</extracomment>
        <translation>Verkauf personenbezogener Daten</translation>
    </message>
    <message>
        <source>Your personal data may be sold</source>
        <extracomment>notices.toml</extracomment>
        <translation>Ihre personenbezogenen Daten können verkauft werden</translation>
    </message>
    <message>
        <source>The company may sell or rent information about you. The buyer may use it in ways that you did not expect.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Das Unternehmen darf Informationen über Sie verkaufen oder vermieten. Der Käufer kann sie auf eine Weise nutzen, mit der Sie nicht rechnen.</translation>
    </message>
    <message>
        <source>Look for a way to opt out. Under the GDPR you can ask who received your data, and object to its use for marketing.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Suchen Sie nach einer Widerspruchsmöglichkeit. Nach der DSGVO können Sie fragen, wer Ihre Daten erhalten hat, und der Nutzung für Werbung widersprechen.</translation>
    </message>
    <message>
        <source>Article 21</source>
        <extracomment>notices.toml</extracomment>
        <translation>Art. 21</translation>
    </message>
    <message>
        <source>AI training</source>
        <extracomment>notices.toml</extracomment>
        <translation>KI-Training</translation>
    </message>
    <message>
        <source>Your content may be used to train AI</source>
        <extracomment>notices.toml</extracomment>
        <translation>Mit Ihren Inhalten kann KI trainiert werden</translation>
    </message>
    <message>
        <source>What you write, upload or do may be used to build machine-learning models. It can hardly be taken out of a model afterwards.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Was Sie schreiben, hochladen oder tun, kann zum Aufbau von Modellen des maschinellen Lernens dienen. Aus einem Modell lässt es sich später kaum wieder entfernen.</translation>
    </message>
    <message>
        <source>Look for a setting that turns this off, and keep confidential material out of the service.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Suchen Sie nach einer Einstellung, die das abschaltet, und halten Sie Vertrauliches aus dem Dienst heraus.</translation>
    </message>
    <message>
        <source>Even for gross negligence or deliberate harm</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Selbst bei grober Fahrlässigkeit oder Vorsatz</translation>
    </message>
    <message>
        <source>Even for injury or death</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Selbst bei Verletzung oder Tod</translation>
    </message>
    <message>
        <source>Even when they were careless</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Selbst bei Fahrlässigkeit des Anbieters</translation>
    </message>
    <message>
        <source>Compensation is capped</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Der Schadensersatz ist gedeckelt</translation>
    </message>
    <message>
        <source>They decide what your only remedy is</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Der Anbieter bestimmt Ihre einzige Abhilfe</translation>
    </message>
    <message>
        <source>Nothing for indirect or knock-on losses</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nichts für mittelbare Schäden oder Folgeschäden</translation>
    </message>
    <message>
        <source>Nothing for lost income, business or reputation</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nichts für entgangene Einnahmen, Geschäfte oder Rufschäden</translation>
    </message>
    <message>
        <source>Nothing if your data is lost or damaged</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nichts, wenn Ihre Daten verloren gehen oder beschädigt werden</translation>
    </message>
    <message>
        <source>Nothing for break-ins, misuse or viruses</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nichts bei Hackerangriffen, Missbrauch oder Viren</translation>
    </message>
    <message>
        <source>Nothing if the service fails, changes or stops</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nichts, wenn der Dienst ausfällt, sich ändert oder endet</translation>
    </message>
    <message>
        <source>Nothing for events that they say they can&apos;t control</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nichts bei Ereignissen, die der Anbieter angeblich nicht beherrscht</translation>
    </message>
    <message>
        <source>Nothing for what other companies or users do</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nichts für das, was andere Unternehmen oder Nutzer tun</translation>
    </message>
    <message>
        <source>Nothing for wrong or harmful content</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nichts für falsche oder schädliche Inhalte</translation>
    </message>
    <message>
        <source>Nothing if your belongings are damaged or stolen</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nichts, wenn Ihre Sachen beschädigt oder gestohlen werden</translation>
    </message>
    <message>
        <source>Even if they knew that it could happen</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Selbst wenn der Anbieter wusste, dass es passieren kann</translation>
    </message>
    <message>
        <source>Whatever the legal ground of your claim</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Gleich aus welchem Rechtsgrund</translation>
    </message>
    <message>
        <source>As far as the law lets them, without saying how far that is</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Soweit gesetzlich zulässig, ohne zu sagen, wie weit das ist</translation>
    </message>
    <message>
        <source>Nothing for harm that comes from using the service</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nichts für Schäden aus der Nutzung des Dienstes</translation>
    </message>
    <message>
        <source>The loss is left with you</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Sie bleiben auf dem Schaden sitzen</translation>
    </message>
    <message>
        <source>Without telling you first</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Ohne Sie vorher zu informieren</translation>
    </message>
    <message>
        <source>For any reason</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Aus beliebigem Grund</translation>
    </message>
    <message>
        <source>They alone are the judge</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Der Anbieter entscheidet allein</translation>
    </message>
    <message>
        <source>At any time</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>If they find that you broke a rule</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wenn der Anbieter meint, Sie hätten eine Regel verletzt</translation>
    </message>
    <message>
        <source>If they see fraud, abuse or something unlawful</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wenn der Anbieter Betrug, Missbrauch oder Rechtswidriges sieht</translation>
    </message>
    <message>
        <source>Their suspicion is enough</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Ein Verdacht genügt</translation>
    </message>
    <message>
        <source>If they find that you infringed someone&apos;s rights</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wenn der Anbieter meint, Sie hätten fremde Rechte verletzt</translation>
    </message>
    <message>
        <source>If details that you gave are wrong</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wenn Ihre Angaben falsch sind</translation>
    </message>
    <message>
        <source>If you don&apos;t use it for a while</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wenn Sie den Dienst eine Zeit lang nicht nutzen</translation>
    </message>
    <message>
        <source>If a payment is late or fails</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wenn eine Zahlung verspätet ist oder scheitert</translation>
    </message>
    <message>
        <source>They can close the service, or part of it</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Der Dienst kann ganz oder teilweise eingestellt werden</translation>
    </message>
    <message>
        <source>If they see a risk to themselves or others</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wenn der Anbieter ein Risiko für sich oder andere sieht</translation>
    </message>
    <message>
        <source>You may lose what you paid</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Sie können Ihr gezahltes Geld verlieren</translation>
    </message>
    <message>
        <source>It doesn&apos;t need your agreement</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Ihre Zustimmung ist nicht nötig</translation>
    </message>
    <message>
        <source>Whenever they choose</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wann immer der Anbieter will</translation>
    </message>
    <message>
        <source>They need no good reason</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Ein triftiger Grund ist nicht nötig</translation>
    </message>
    <message>
        <source>Putting the change online can count as telling you</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Die Änderung online zu stellen kann als Mitteilung gelten</translation>
    </message>
    <message>
        <source>It is up to you to look for changes</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Sie müssen selbst nach Änderungen schauen</translation>
    </message>
    <message>
        <source>Including what you pay</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Auch den Preis</translation>
    </message>
    <message>
        <source>Parts of the service can be altered or dropped</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Teile des Dienstes können geändert oder gestrichen werden</translation>
    </message>
    <message>
        <source>The change can apply at once</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Die Änderung kann sofort gelten</translation>
    </message>
    <message>
        <source>An arbitrator decides in place of a judge</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Ein Schiedsrichter entscheidet statt eines Gerichts</translation>
    </message>
    <message>
        <source>It binds you unless you opt out</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Es gilt für Sie, wenn Sie nicht widersprechen</translation>
    </message>
    <message>
        <source>Only some kinds of claim may still go to court</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nur manche Ansprüche dürfen noch vor Gericht</translation>
    </message>
    <message>
        <source>Under a private body&apos;s rules</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nach den Regeln einer privaten Stelle</translation>
    </message>
    <message>
        <source>At a place that the contract fixes</source>
        <extracomment>reasons.toml</extracomment>
        <translation>An einem Ort, den der Vertrag festlegt</translation>
    </message>
    <message>
        <source>You must claim alone, not with others</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Sie müssen allein klagen, nicht mit anderen</translation>
    </message>
    <message>
        <source>You give up a trial in court</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Sie verzichten auf ein Gerichtsverfahren</translation>
    </message>
    <message>
        <source>A dispute can be sent to a private forum</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Ein Streit kann an eine private Stelle verwiesen werden</translation>
    </message>
    <message>
        <source>If they find that it breaks a rule</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wenn der Anbieter darin einen Regelverstoß sieht</translation>
    </message>
    <message>
        <source>If they find it objectionable or harmful</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wenn der Anbieter es anstößig oder schädlich findet</translation>
    </message>
    <message>
        <source>If they think that it is unlawful</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wenn der Anbieter es für rechtswidrig hält</translation>
    </message>
    <message>
        <source>If it is said to infringe someone&apos;s rights</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wenn es angeblich fremde Rechte verletzt</translation>
    </message>
    <message>
        <source>When your account is closed or left unused</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wenn Ihr Konto geschlossen wird oder ungenutzt bleibt</translation>
    </message>
    <message>
        <source>You may not get it back</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Sie bekommen es vielleicht nicht zurück</translation>
    </message>
    <message>
        <source>Other courts are ruled out</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Andere Gerichte sind ausgeschlossen</translation>
    </message>
    <message>
        <source>Where the company is based</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Am Sitz des Unternehmens</translation>
    </message>
    <message>
        <source>You give up objecting to that court</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Sie verzichten auf Einwände gegen dieses Gericht</translation>
    </message>
    <message>
        <source>It is worded to cover any dispute</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Die Klausel soll jeden Streit erfassen</translation>
    </message>
    <message>
        <source>The court is fixed before any dispute arises</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Das Gericht steht fest, bevor ein Streit entsteht</translation>
    </message>
    <message>
        <source>Wherever you live</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wo auch immer Sie wohnen</translation>
    </message>
    <message>
        <source>Rules that could point to your own law are set aside</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Regeln, die auf Ihr eigenes Recht verweisen könnten, sind ausgeschlossen</translation>
    </message>
    <message>
        <source>For disputes as well as the contract itself</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Für Streitigkeiten ebenso wie für den Vertrag selbst</translation>
    </message>
    <message>
        <source>The company names the law, not you</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Das Unternehmen bestimmt das Recht, nicht Sie</translation>
    </message>
    <message>
        <source>Carrying on after a change counts as accepting it</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Weitermachen nach einer Änderung gilt als Zustimmung</translation>
    </message>
    <message>
        <source>No signature or click is needed</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Weder Unterschrift noch Klick sind nötig</translation>
    </message>
    <message>
        <source>Downloading or installing is enough</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Herunterladen oder Installieren genügt</translation>
    </message>
    <message>
        <source>It binds you to other documents too</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Es bindet Sie auch an andere Dokumente</translation>
    </message>
    <message>
        <source>Your agreement is assumed from what you do</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Ihre Zustimmung wird aus Ihrem Verhalten gefolgert</translation>
    </message>
    <message>
        <source>Using the service counts as consent</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Die Nutzung des Dienstes gilt als Einwilligung</translation>
    </message>
    <message>
        <source>The privacy policy is made part of the contract</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Die Datenschutzerklärung wird Teil des Vertrags</translation>
    </message>
    <message>
        <source>It covers passing your data on</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Es umfasst die Weitergabe Ihrer Daten</translation>
    </message>
    <message>
        <source>It covers advertising or marketing</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Es umfasst Werbung oder Marketing</translation>
    </message>
    <message>
        <source>This clause gives you no separate choice</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Diese Klausel lässt Ihnen keine gesonderte Wahl</translation>
    </message>
    <message>
        <source>Targeted advertising</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Gezielte Werbung</translation>
    </message>
    <message>
        <source>Is your data used to aim advertising at you?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Werden Ihre Daten für gezielte Werbung genutzt?</translation>
    </message>
    <message>
        <source>Yes, and no way to refuse is offered</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ja, und eine Möglichkeit abzulehnen wird nicht angeboten</translation>
    </message>
    <message>
        <source>Yes, unless you turn it off</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ja, wenn Sie es nicht abschalten</translation>
    </message>
    <message>
        <source>Only if you agree first</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nur wenn Sie vorher zustimmen</translation>
    </message>
    <message>
        <source>No targeted advertising is described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Gezielte Werbung wird nicht beschrieben</translation>
    </message>
    <message>
        <source>Sharing with others</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Weitergabe an andere</translation>
    </message>
    <message>
        <source>Do other companies get your personal data?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Erhalten andere Unternehmen Ihre personenbezogenen Daten?</translation>
    </message>
    <message>
        <source>Yes, unnamed companies, and not only those needed to run the service</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ja, ungenannte Unternehmen, und nicht nur solche, die der Dienst braucht</translation>
    </message>
    <message>
        <source>Yes, named companies, some of which the service could do without</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ja, genannte Unternehmen, von denen der Dienst manche nicht bräuchte</translation>
    </message>
    <message>
        <source>Only suppliers that the service needs, not all of them named</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nur Dienstleister, die der Dienst braucht, nicht alle genannt</translation>
    </message>
    <message>
        <source>Only suppliers that the service needs, each of them named</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nur Dienstleister, die der Dienst braucht, alle genannt</translation>
    </message>
    <message>
        <source>No sharing with other companies is described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Eine Weitergabe an andere Unternehmen wird nicht beschrieben</translation>
    </message>
    <message>
        <source>Data from elsewhere</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Daten aus anderen Quellen</translation>
    </message>
    <message>
        <source>Does the company get data about you from other sources?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Bezieht das Unternehmen Daten über Sie aus anderen Quellen?</translation>
    </message>
    <message>
        <source>Yes, it gathers data about you from others</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ja, es sammelt bei anderen Daten über Sie</translation>
    </message>
    <message>
        <source>Only what the service needs, such as an identity check</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nur was der Dienst braucht, etwa eine Identitätsprüfung</translation>
    </message>
    <message>
        <source>No other sources are described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Andere Quellen werden nicht beschrieben</translation>
    </message>
    <message>
        <source>Your say over extra uses</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Mitsprache bei weiteren Zwecken</translation>
    </message>
    <message>
        <source>Can you refuse uses of your data that the service doesn&apos;t need?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Können Sie Nutzungen Ihrer Daten ablehnen, die der Dienst nicht braucht?</translation>
    </message>
    <message>
        <source>No choice is offered</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Es wird keine Wahl angeboten</translation>
    </message>
    <message>
        <source>You can turn off some of them</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sie können manche davon abschalten</translation>
    </message>
    <message>
        <source>You can turn off all of them</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sie können alle abschalten</translation>
    </message>
    <message>
        <source>They happen only if you agree first</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Es gibt sie nur, wenn Sie vorher zustimmen</translation>
    </message>
    <message>
        <source>No such uses are described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Solche Nutzungen werden nicht beschrieben</translation>
    </message>
    <message>
        <source>What is collected</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Was erhoben wird</translation>
    </message>
    <message>
        <source>Are you told which data about you is collected?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Erfahren Sie, welche Daten über Sie erhoben werden?</translation>
    </message>
    <message>
        <source>You are not told</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sie erfahren es nicht</translation>
    </message>
    <message>
        <source>Only in vague words</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nur in vagen Worten</translation>
    </message>
    <message>
        <source>The kinds of data are given, with examples</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Die Datenarten werden mit Beispielen genannt</translation>
    </message>
    <message>
        <source>Every item is listed</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Alles wird einzeln aufgeführt</translation>
    </message>
    <message>
        <source>It says that it collects none</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Laut Erklärung werden keine erhoben</translation>
    </message>
    <message>
        <source>Why it is collected</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Wozu erhoben wird</translation>
    </message>
    <message>
        <source>Are you told what your data is collected for?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Erfahren Sie, wozu Ihre Daten erhoben werden?</translation>
    </message>
    <message>
        <source>No purposes are given</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Es werden keine Zwecke genannt</translation>
    </message>
    <message>
        <source>The purposes are vague</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Die Zwecke sind vage</translation>
    </message>
    <message>
        <source>Most purposes are explained</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Die meisten Zwecke werden erklärt</translation>
    </message>
    <message>
        <source>The purposes are explained</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Die Zwecke werden erklärt</translation>
    </message>
    <message>
        <source>Data leaks</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Datenlecks</translation>
    </message>
    <message>
        <source>Will you be told if your data is leaked or stolen?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Werden Sie informiert, wenn Ihre Daten abfließen oder gestohlen werden?</translation>
    </message>
    <message>
        <source>It makes no promise to tell you</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Es wird nicht versprochen, Sie zu informieren</translation>
    </message>
    <message>
        <source>Yes, but it sets no deadline</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ja, aber ohne Frist</translation>
    </message>
    <message>
        <source>Yes, within three days</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ja, innerhalb von drei Tagen</translation>
    </message>
    <message>
        <source>It holds too little data to reach you</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Es liegen zu wenige Daten vor, um Sie zu erreichen</translation>
    </message>
    <message>
        <source>Deleting your data</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Löschung Ihrer Daten</translation>
    </message>
    <message>
        <source>Can you have your data erased for good?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Können Sie Ihre Daten endgültig löschen lassen?</translation>
    </message>
    <message>
        <source>No way to erase it is offered</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Eine Löschung wird nicht angeboten</translation>
    </message>
    <message>
        <source>Yes, if you write and ask</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ja, wenn Sie schriftlich darum bitten</translation>
    </message>
    <message>
        <source>Yes, you can do it yourself</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ja, Sie können es selbst tun</translation>
    </message>
    <message>
        <source>It says that it holds none</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Laut Erklärung werden keine gespeichert</translation>
    </message>
    <message>
        <source>Police and authorities</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Polizei und Behörden</translation>
    </message>
    <message>
        <source>When can the police or other authorities get your data?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Wann können Polizei oder andere Behörden Ihre Daten erhalten?</translation>
    </message>
    <message>
        <source>The policy doesn&apos;t say</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Die Erklärung sagt dazu nichts</translation>
    </message>
    <message>
        <source>Whenever the company finds a request reasonable</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Wann immer das Unternehmen eine Anfrage für angemessen hält</translation>
    </message>
    <message>
        <source>Only when a binding legal order compels it</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nur wenn eine verbindliche Anordnung dazu zwingt</translation>
    </message>
    <message>
        <source>It holds nothing to hand over</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Es gibt nichts herauszugeben</translation>
    </message>
    <message>
        <source>Never, as the law where it is based can&apos;t compel it</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nie, da das Recht am Unternehmenssitz nicht dazu zwingen kann</translation>
    </message>
    <message>
        <source>Notice of changes</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Hinweis auf Änderungen</translation>
    </message>
    <message>
        <source>Will you be told of important changes to the policy?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Werden Sie über wichtige Änderungen der Erklärung informiert?</translation>
    </message>
    <message>
        <source>Yes, it promises to tell you</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ja, das wird versprochen</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Frühere Fassungen</translation>
    </message>
    <message>
        <source>Can you see how the policy has changed over time?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Können Sie sehen, wie sich die Erklärung verändert hat?</translation>
    </message>
    <message>
        <source>It gives no date and no earlier versions</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Es gibt weder ein Datum noch frühere Fassungen</translation>
    </message>
    <message>
        <source>It gives only the date of this version</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nur das Datum dieser Fassung wird genannt</translation>
    </message>
    <message>
        <source>Earlier versions or a list of changes can be seen</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Frühere Fassungen oder eine Liste der Änderungen sind einsehbar</translation>
    </message>
    <message>
        <source>Security</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Are you told how your data is kept safe?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Erfahren Sie, wie Ihre Daten geschützt werden?</translation>
    </message>
    <message>
        <source>No safeguards are described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Es werden keine Schutzmaßnahmen beschrieben</translation>
    </message>
    <message>
        <source>Only in general words</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nur in allgemeinen Worten</translation>
    </message>
    <message>
        <source>Specific safeguards are described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Konkrete Schutzmaßnahmen werden beschrieben</translation>
    </message>
    <message>
        <source>Safeguards are described, and the company reviews them</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Schutzmaßnahmen werden beschrieben, und das Unternehmen überprüft sie</translation>
    </message>
    <message>
        <source>Safeguards are described, and outsiders review them</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Schutzmaßnahmen werden beschrieben, und Externe überprüfen sie</translation>
    </message>
    <message>
        <source>Parties and scope</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Parteien und Umfang</translation>
    </message>
    <message>
        <source>Who the controller is</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Wer der Verantwortliche ist</translation>
    </message>
    <message>
        <source>The agreement says who the controller is and how to reach them.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Vertrag sagt, wer der Verantwortliche ist und wie er zu erreichen ist.</translation>
    </message>
    <message>
        <source>Add the controller&apos;s legal name, its address and a contact.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie Firmenname, Anschrift und Kontakt des Verantwortlichen.</translation>
    </message>
    <message>
        <source>Who the processor is</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Wer der Auftragsverarbeiter ist</translation>
    </message>
    <message>
        <source>The agreement says who the processor is and how to reach them.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Vertrag sagt, wer der Auftragsverarbeiter ist und wie er zu erreichen ist.</translation>
    </message>
    <message>
        <source>Add the processor&apos;s legal name, its address and a contact for data protection.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie Firmenname, Anschrift und Datenschutzkontakt des Auftragsverarbeiters.</translation>
    </message>
    <message>
        <source>How long the processing lasts</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Dauer der Verarbeitung</translation>
    </message>
    <message>
        <source>The agreement says for how long the data will be processed.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Vertrag sagt, wie lange die Daten verarbeitet werden.</translation>
    </message>
    <message>
        <source>Article 28(3)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 28 Abs. 3</translation>
    </message>
    <message>
        <source>Add when the processing begins and when it ends.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, wann die Verarbeitung beginnt und wann sie endet.</translation>
    </message>
    <message>
        <source>What is done with the data, and why</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Was mit den Daten geschieht und wozu</translation>
    </message>
    <message>
        <source>The agreement describes what kind of processing takes place and what it is for.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Vertrag beschreibt Art und Zweck der Verarbeitung.</translation>
    </message>
    <message>
        <source>Add the subject of the processing, what is done with the data, and for which purposes.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie den Gegenstand der Verarbeitung, was mit den Daten geschieht und zu welchen Zwecken.</translation>
    </message>
    <message>
        <source>Which personal data</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Welche personenbezogenen Daten</translation>
    </message>
    <message>
        <source>The agreement lists the kinds of personal data that are processed.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Vertrag nennt die Arten der verarbeiteten personenbezogenen Daten.</translation>
    </message>
    <message>
        <source>Add a list of the kinds of data, naming any sensitive ones.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie eine Liste der Datenarten und nennen Sie dabei alle sensiblen.</translation>
    </message>
    <message>
        <source>Whose personal data</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Wessen personenbezogene Daten</translation>
    </message>
    <message>
        <source>The agreement lists the groups of people whom the data is about.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Vertrag nennt die Kategorien betroffener Personen.</translation>
    </message>
    <message>
        <source>Add a list of the groups of people concerned, such as staff or customers.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie eine Liste der betroffenen Personengruppen, etwa Beschäftigte oder Kunden.</translation>
    </message>
    <message>
        <source>Specific security measures</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Konkrete Sicherheitsmaßnahmen</translation>
    </message>
    <message>
        <source>The agreement names specific safeguards, such as encryption, pseudonyms, access control, resilient systems, recovery after an incident or regular tests.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Vertrag nennt konkrete Schutzmaßnahmen, etwa Verschlüsselung, Pseudonymisierung, Zugangskontrolle, belastbare Systeme, Wiederherstellung nach einem Zwischenfall oder regelmäßige Tests.</translation>
    </message>
    <message>
        <source>Article 32(1)(a)–(d)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 32 Abs. 1 Buchst. a–d</translation>
    </message>
    <message>
        <source>Add an annex of the safeguards in use, covering encryption, access, recovery and testing.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie eine Anlage mit den eingesetzten Schutzmaßnahmen zu Verschlüsselung, Zugang, Wiederherstellung und Tests.</translation>
    </message>
    <message>
        <source>Data breaches</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Datenschutzverletzungen</translation>
    </message>
    <message>
        <source>What a breach notice contains</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Inhalt der Meldung einer Verletzung</translation>
    </message>
    <message>
        <source>A breach notice describes what happened, whom to contact, the likely consequences and what is being done about it.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Die Meldung einer Verletzung beschreibt den Vorfall, die Anlaufstelle, die wahrscheinlichen Folgen und die Gegenmaßnahmen.</translation>
    </message>
    <message>
        <source>Article 33(3)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 33 Abs. 3</translation>
    </message>
    <message>
        <source>Add that a breach notice states what happened and to how many, a contact, the likely consequences and the steps taken.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass eine Meldung den Vorfall, die Zahl der Betroffenen, eine Anlaufstelle, die wahrscheinlichen Folgen und die ergriffenen Maßnahmen nennt.</translation>
    </message>
    <message>
        <source>Impact assessments</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Folgenabschätzungen</translation>
    </message>
    <message>
        <source>What an impact assessment contains</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Inhalt einer Folgenabschätzung</translation>
    </message>
    <message>
        <source>An impact assessment describes the processing and its purposes, weighs its necessity, proportionality and risks, and names the measures against them.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Eine Folgenabschätzung beschreibt die Verarbeitung und ihre Zwecke, bewertet Notwendigkeit, Verhältnismäßigkeit und Risiken und nennt die Abhilfemaßnahmen.</translation>
    </message>
    <message>
        <source>Article 35(7)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 35 Abs. 7</translation>
    </message>
    <message>
        <source>Add what an impact assessment must cover, if the agreement provides for one.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, was eine Folgenabschätzung umfassen muss, falls der Vertrag eine vorsieht.</translation>
    </message>
    <message>
        <source>Sub-processors</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Unterauftragsverarbeiter</translation>
    </message>
    <message>
        <source>No sub-processor without permission</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Kein Unterauftragsverarbeiter ohne Genehmigung</translation>
    </message>
    <message>
        <source>The processor uses sub-processors only with the controller&apos;s written permission, given beforehand for each one or in general.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter setzt Unterauftragsverarbeiter nur mit vorheriger gesonderter oder allgemeiner schriftlicher Genehmigung des Verantwortlichen ein.</translation>
    </message>
    <message>
        <source>Article 28(2)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 28 Abs. 2</translation>
    </message>
    <message>
        <source>Add that any sub-processor needs the controller&apos;s written permission in advance, specific or general.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass jeder Unterauftragsverarbeiter vorab die gesonderte oder allgemeine schriftliche Genehmigung des Verantwortlichen braucht.</translation>
    </message>
    <message>
        <source>Notice of new sub-processors</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Information über neue Unterauftragsverarbeiter</translation>
    </message>
    <message>
        <source>Under a general permission, the processor tells the controller before it adds or replaces a sub-processor.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bei einer allgemeinen Genehmigung informiert der Auftragsverarbeiter den Verantwortlichen, bevor er einen Unterauftragsverarbeiter hinzuzieht oder ersetzt.</translation>
    </message>
    <message>
        <source>Add that the processor gives notice before it adds or replaces a sub-processor, and how long before.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter informiert, bevor er einen Unterauftragsverarbeiter hinzuzieht oder ersetzt, und mit welchem Vorlauf.</translation>
    </message>
    <message>
        <source>Instructions and staff</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Weisungen und Personal</translation>
    </message>
    <message>
        <source>Processing only on instructions</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Verarbeitung nur auf Weisung</translation>
    </message>
    <message>
        <source>The processor handles the data only as the controller has instructed in documented form.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter verarbeitet die Daten nur auf dokumentierte Weisung des Verantwortlichen.</translation>
    </message>
    <message>
        <source>Article 28(3)(a)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 28 Abs. 3 Buchst. a</translation>
    </message>
    <message>
        <source>Add that the processor acts only on the controller&apos;s documented instructions.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter nur auf dokumentierte Weisung des Verantwortlichen handelt.</translation>
    </message>
    <message>
        <source>The exception for legal duties</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Die Ausnahme für gesetzliche Pflichten</translation>
    </message>
    <message>
        <source>The processor may depart from the instructions only where EU or national law that binds it demands this.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter darf von den Weisungen nur abweichen, wenn für ihn geltendes EU-Recht oder nationales Recht das verlangt.</translation>
    </message>
    <message>
        <source>Add that only a duty under EU or Member State law allows processing outside the instructions.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass nur eine Pflicht nach dem Recht der EU oder eines Mitgliedstaats eine Verarbeitung außerhalb der Weisungen erlaubt.</translation>
    </message>
    <message>
        <source>Notice of such a legal duty</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Mitteilung einer solchen Pflicht</translation>
    </message>
    <message>
        <source>Where the law makes it process the data, the processor tells the controller first, unless that law forbids this for an important public interest.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Verpflichtet ihn das Gesetz zur Verarbeitung, teilt der Auftragsverarbeiter das dem Verantwortlichen vorher mit, sofern es dies nicht wegen eines wichtigen öffentlichen Interesses verbietet.</translation>
    </message>
    <message>
        <source>Add that the processor tells the controller of such a legal duty beforehand, unless the law forbids it.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter dem Verantwortlichen eine solche Pflicht vorher mitteilt, sofern das Gesetz es nicht verbietet.</translation>
    </message>
    <message>
        <source>Staff are bound to secrecy</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Das Personal ist zur Vertraulichkeit verpflichtet</translation>
    </message>
    <message>
        <source>Everyone whom the processor lets handle the data is bound to confidentiality, by promise or by statute.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Alle, die der Auftragsverarbeiter mit den Daten arbeiten lässt, sind durch Erklärung oder Gesetz zur Vertraulichkeit verpflichtet.</translation>
    </message>
    <message>
        <source>Article 28(3)(b)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 28 Abs. 3 Buchst. b</translation>
    </message>
    <message>
        <source>Add that all who handle the data are bound to confidentiality.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass alle, die mit den Daten arbeiten, zur Vertraulichkeit verpflichtet sind.</translation>
    </message>
    <message>
        <source>The security that the law requires</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Die gesetzlich verlangte Sicherheit</translation>
    </message>
    <message>
        <source>The processor takes every security measure that Article 32 calls for.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter ergreift jede Sicherheitsmaßnahme, die Artikel 32 verlangt.</translation>
    </message>
    <message>
        <source>Article 28(3)(c)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 28 Abs. 3 Buchst. c</translation>
    </message>
    <message>
        <source>Add that the processor takes every measure that Article 32 GDPR calls for, and list them.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter jede von Artikel 32 DSGVO verlangte Maßnahme ergreift, und führen Sie diese auf.</translation>
    </message>
    <message>
        <source>Helping the controller</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Unterstützung des Verantwortlichen</translation>
    </message>
    <message>
        <source>Help with people&apos;s requests</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Hilfe bei Anträgen Betroffener</translation>
    </message>
    <message>
        <source>The processor helps the controller to answer people who use their rights, such as access or erasure.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter unterstützt den Verantwortlichen dabei, Personen zu antworten, die ihre Rechte wahrnehmen, etwa auf Auskunft oder Löschung.</translation>
    </message>
    <message>
        <source>Article 28(3)(e)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 28 Abs. 3 Buchst. e</translation>
    </message>
    <message>
        <source>Add that the processor helps to answer people who ask for access, correction, erasure or another right.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter bei Anträgen auf Auskunft, Berichtigung, Löschung oder zu anderen Rechten unterstützt.</translation>
    </message>
    <message>
        <source>Help with security</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Hilfe bei der Sicherheit</translation>
    </message>
    <message>
        <source>The processor helps the controller to meet the controller&apos;s own duty to keep the processing secure.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter unterstützt den Verantwortlichen bei dessen eigener Pflicht, die Verarbeitung sicher zu halten.</translation>
    </message>
    <message>
        <source>Article 28(3)(f)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 28 Abs. 3 Buchst. f</translation>
    </message>
    <message>
        <source>Article 32</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 32</translation>
    </message>
    <message>
        <source>Add that the processor helps the controller to meet its security duties under Article 32 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter den Verantwortlichen bei dessen Sicherheitspflichten nach Artikel 32 DSGVO unterstützt.</translation>
    </message>
    <message>
        <source>Help with consulting the authority</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Hilfe bei der Konsultation der Behörde</translation>
    </message>
    <message>
        <source>The processor helps the controller to consult the supervisory authority before high-risk processing begins.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter unterstützt den Verantwortlichen dabei, vor einer Verarbeitung mit hohem Risiko die Aufsichtsbehörde zu konsultieren.</translation>
    </message>
    <message>
        <source>Article 36</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 36</translation>
    </message>
    <message>
        <source>Add that the processor helps with any prior consultation under Article 36 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter bei jeder vorherigen Konsultation nach Artikel 36 DSGVO unterstützt.</translation>
    </message>
    <message>
        <source>Help with reporting a breach to the authority</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Hilfe bei der Meldung an die Behörde</translation>
    </message>
    <message>
        <source>The processor helps the controller to report a data breach to the supervisory authority.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter unterstützt den Verantwortlichen dabei, eine Datenschutzverletzung der Aufsichtsbehörde zu melden.</translation>
    </message>
    <message>
        <source>Article 33</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 33</translation>
    </message>
    <message>
        <source>Add that the processor helps to report a breach to the authority under Article 33 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter bei der Meldung einer Verletzung an die Behörde nach Artikel 33 DSGVO unterstützt.</translation>
    </message>
    <message>
        <source>Help with telling people of a breach</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Hilfe bei der Benachrichtigung Betroffener</translation>
    </message>
    <message>
        <source>The processor helps the controller to tell the people affected about a data breach.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter unterstützt den Verantwortlichen dabei, die betroffenen Personen von einer Datenschutzverletzung zu benachrichtigen.</translation>
    </message>
    <message>
        <source>Article 34</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 34</translation>
    </message>
    <message>
        <source>Add that the processor helps to tell the people affected by a breach, under Article 34 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter bei der Benachrichtigung der von einer Verletzung Betroffenen nach Artikel 34 DSGVO unterstützt.</translation>
    </message>
    <message>
        <source>Help with impact assessments</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Hilfe bei Folgenabschätzungen</translation>
    </message>
    <message>
        <source>The processor helps the controller with data protection impact assessments.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter unterstützt den Verantwortlichen bei Datenschutz-Folgenabschätzungen.</translation>
    </message>
    <message>
        <source>Article 35</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 35</translation>
    </message>
    <message>
        <source>Add that the processor helps with impact assessments under Article 35 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter bei Folgenabschätzungen nach Artikel 35 DSGVO unterstützt.</translation>
    </message>
    <message>
        <source>Audits and deletion</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Überprüfungen und Löschung</translation>
    </message>
    <message>
        <source>Deletion or return at the end</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Löschung oder Rückgabe am Ende</translation>
    </message>
    <message>
        <source>When the service ends, the processor deletes or hands back all the data, as the controller chooses, and keeps no copy unless the law demands it.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Nach dem Ende der Leistung löscht der Auftragsverarbeiter nach Wahl des Verantwortlichen alle Daten oder gibt sie zurück und behält keine Kopie, sofern das Gesetz es nicht verlangt.</translation>
    </message>
    <message>
        <source>Article 28(3)(g)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 28 Abs. 3 Buchst. g</translation>
    </message>
    <message>
        <source>Add that at the end the processor deletes or returns all data, as the controller chooses, and deletes its copies.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter am Ende nach Wahl des Verantwortlichen alle Daten löscht oder zurückgibt und seine Kopien löscht.</translation>
    </message>
    <message>
        <source>Warning of an unlawful instruction</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Hinweis auf eine rechtswidrige Weisung</translation>
    </message>
    <message>
        <source>The processor tells the controller at once if it thinks that an instruction breaks data protection law.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter informiert den Verantwortlichen unverzüglich, wenn eine Weisung seiner Ansicht nach gegen Datenschutzrecht verstößt.</translation>
    </message>
    <message>
        <source>GDPR, Article 28(3)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>DSGVO, Art. 28 Abs. 3</translation>
    </message>
    <message>
        <source>second subparagraph</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Unterabs. 2</translation>
    </message>
    <message>
        <source>Add that the processor warns the controller at once of an instruction that it thinks unlawful.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter den Verantwortlichen unverzüglich auf eine Weisung hinweist, die er für rechtswidrig hält.</translation>
    </message>
    <message>
        <source>Proof of compliance</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Nachweis der Einhaltung</translation>
    </message>
    <message>
        <source>The processor gives the controller all the information needed to show that Article 28 is being kept.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter gibt dem Verantwortlichen alle Informationen, die nötig sind, um die Einhaltung von Artikel 28 nachzuweisen.</translation>
    </message>
    <message>
        <source>Article 28(3)(h)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 28 Abs. 3 Buchst. h</translation>
    </message>
    <message>
        <source>Add that the processor supplies all the information needed to prove compliance with Article 28 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter alle Informationen liefert, die zum Nachweis der Einhaltung von Artikel 28 DSGVO nötig sind.</translation>
    </message>
    <message>
        <source>Audits and inspections</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Überprüfungen und Inspektionen</translation>
    </message>
    <message>
        <source>The processor permits and supports audits and inspections by the controller or its chosen auditor.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter ermöglicht und unterstützt Überprüfungen und Inspektionen durch den Verantwortlichen oder dessen Prüfer.</translation>
    </message>
    <message>
        <source>Add a right for the controller or its auditor to audit and inspect, with the processor&apos;s support.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie ein Recht des Verantwortlichen oder seines Prüfers auf Überprüfungen und Inspektionen, unterstützt vom Auftragsverarbeiter.</translation>
    </message>
    <message>
        <source>The same duties for sub-processors</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Dieselben Pflichten für Unterauftragsverarbeiter</translation>
    </message>
    <message>
        <source>The processor binds each sub-processor, by contract or another legal act, to the same data protection duties that it has itself.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter bindet jeden Unterauftragsverarbeiter durch Vertrag oder ein anderes Rechtsinstrument an dieselben Datenschutzpflichten, die er selbst hat.</translation>
    </message>
    <message>
        <source>Article 28(4)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 28 Abs. 4</translation>
    </message>
    <message>
        <source>Article 28(3)(d)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 28 Abs. 3 Buchst. d</translation>
    </message>
    <message>
        <source>Add that each sub-processor is bound by contract to the same data protection duties.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass jeder Unterauftragsverarbeiter vertraglich an dieselben Datenschutzpflichten gebunden wird.</translation>
    </message>
    <message>
        <source>Liability for sub-processors</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Haftung für Unterauftragsverarbeiter</translation>
    </message>
    <message>
        <source>The processor stays fully answerable to the controller for what its sub-processors do or fail to do.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter haftet dem Verantwortlichen weiterhin voll für das, was seine Unterauftragsverarbeiter tun oder unterlassen.</translation>
    </message>
    <message>
        <source>Add that the processor stays fully liable for its sub-processors.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter für seine Unterauftragsverarbeiter voll haftbar bleibt.</translation>
    </message>
    <message>
        <source>Security that fits the risks</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Sicherheit, die den Risiken entspricht</translation>
    </message>
    <message>
        <source>The level of security is set with regard to the risk that data is destroyed, lost, altered, disclosed or accessed by accident or unlawfully.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Das Schutzniveau richtet sich nach dem Risiko, dass Daten unbeabsichtigt oder unrechtmäßig vernichtet, verloren, verändert, offengelegt oder eingesehen werden.</translation>
    </message>
    <message>
        <source>Article 32(2)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 32 Abs. 2</translation>
    </message>
    <message>
        <source>Add that security is set by the risks of destruction, loss, alteration and unauthorised disclosure or access.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass sich die Sicherheit nach den Risiken von Vernichtung, Verlust, Veränderung und unbefugter Offenlegung oder unbefugtem Zugang richtet.</translation>
    </message>
    <message>
        <source>No transfer abroad without instructions</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Keine Übermittlung ins Ausland ohne Weisung</translation>
    </message>
    <message>
        <source>The processor sends data to third countries or international organisations only as the controller has instructed or permitted.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter übermittelt Daten an Drittländer oder internationale Organisationen nur auf Weisung oder mit Erlaubnis des Verantwortlichen.</translation>
    </message>
    <message>
        <source>Article 44</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 44</translation>
    </message>
    <message>
        <source>Add that data leaves the EEA only on the controller&apos;s documented instructions, with lawful safeguards.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass Daten den EWR nur auf dokumentierte Weisung des Verantwortlichen und mit den gesetzlichen Garantien verlassen.</translation>
    </message>
    <message>
        <source>Codes of conduct and certification</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Verhaltensregeln und Zertifizierung</translation>
    </message>
    <message>
        <source>The processor may cite a certification or code of conduct, if approved, as one element of proof of its guarantees.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter kann eine genehmigte Zertifizierung oder genehmigte Verhaltensregeln als einen Nachweis seiner Garantien anführen.</translation>
    </message>
    <message>
        <source>Article 28(5)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 28 Abs. 5</translation>
    </message>
    <message>
        <source>Ask which approved codes of conduct or certifications the processor holds.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Fragen Sie, welche genehmigten Verhaltensregeln oder Zertifizierungen der Auftragsverarbeiter vorweisen kann.</translation>
    </message>
    <message>
        <source>Security that fits the risk to people</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Sicherheit, die dem Risiko für Personen entspricht</translation>
    </message>
    <message>
        <source>The processor&apos;s technical and organisational measures match how likely and how grave the risk to people&apos;s rights is.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Die technischen und organisatorischen Maßnahmen des Auftragsverarbeiters entsprechen der Wahrscheinlichkeit und Schwere des Risikos für die Rechte der Betroffenen.</translation>
    </message>
    <message>
        <source>Article 32(1)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 32 Abs. 1</translation>
    </message>
    <message>
        <source>Add that the measures must match the risk to the people concerned.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass die Maßnahmen dem Risiko für die betroffenen Personen entsprechen müssen.</translation>
    </message>
    <message>
        <source>Staff follow the instructions</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Das Personal befolgt die Weisungen</translation>
    </message>
    <message>
        <source>The processor sees to it that people working under it handle the data only as the controller instructs.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter sorgt dafür, dass ihm unterstellte Personen die Daten nur nach Weisung des Verantwortlichen verarbeiten.</translation>
    </message>
    <message>
        <source>Article 32(4)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 32 Abs. 4</translation>
    </message>
    <message>
        <source>Article 29</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 29</translation>
    </message>
    <message>
        <source>Add that the processor&apos;s staff handle the data only as the controller instructs.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass das Personal des Auftragsverarbeiters die Daten nur nach Weisung des Verantwortlichen verarbeitet.</translation>
    </message>
    <message>
        <source>Prompt notice of a breach</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Rasche Meldung einer Verletzung</translation>
    </message>
    <message>
        <source>Once it learns of a data breach, the processor tells the controller without undue delay.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Sobald er von einer Datenschutzverletzung erfährt, meldet der Auftragsverarbeiter sie unverzüglich dem Verantwortlichen.</translation>
    </message>
    <message>
        <source>Article 33(2)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 33 Abs. 2</translation>
    </message>
    <message>
        <source>Add that the processor reports a breach to the controller without undue delay, and within how many hours.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter dem Verantwortlichen eine Verletzung unverzüglich meldet, und binnen wie vieler Stunden.</translation>
    </message>
    <message>
        <source>Liability and exit</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Haftung und Ausstieg</translation>
    </message>
    <message>
        <source>The processor&apos;s liability</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Haftung des Auftragsverarbeiters</translation>
    </message>
    <message>
        <source>The processor answers for damage where it broke the GDPR&apos;s duties for processors, or went beyond or against lawful instructions.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Auftragsverarbeiter haftet für Schäden, wenn er seine Pflichten aus der DSGVO verletzt oder rechtmäßige Weisungen überschritten oder missachtet hat.</translation>
    </message>
    <message>
        <source>Article 82(2)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 82 Abs. 2</translation>
    </message>
    <message>
        <source>Add that the processor answers for damage from breaking its duties or lawful instructions.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Auftragsverarbeiter für Schäden aus der Verletzung seiner Pflichten oder rechtmäßiger Weisungen haftet.</translation>
    </message>
    <message>
        <source>A right to object to sub-processors</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Einspruchsrecht gegen Unterauftragsverarbeiter</translation>
    </message>
    <message>
        <source>The controller can object when the processor plans to add or replace a sub-processor.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Verantwortliche kann Einspruch erheben, wenn der Auftragsverarbeiter einen Unterauftragsverarbeiter hinzuziehen oder ersetzen will.</translation>
    </message>
    <message>
        <source>Add a right to object to a new sub-processor, and what follows from an objection.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie ein Einspruchsrecht gegen neue Unterauftragsverarbeiter und die Folgen eines Einspruchs.</translation>
    </message>
    <message>
        <source>A right to suspend</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Recht auf Aussetzung</translation>
    </message>
    <message>
        <source>The controller can have the processing stopped for a time, in stated cases.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Verantwortliche kann die Verarbeitung in bestimmten Fällen vorübergehend stoppen lassen.</translation>
    </message>
    <message>
        <source>Add a right to suspend the processing while the processor is in breach.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie ein Recht, die Verarbeitung auszusetzen, solange der Auftragsverarbeiter gegen den Vertrag verstößt.</translation>
    </message>
    <message>
        <source>A right to terminate</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Kündigungsrecht</translation>
    </message>
    <message>
        <source>The controller can end the agreement in stated cases.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Verantwortliche kann den Vertrag in bestimmten Fällen beenden.</translation>
    </message>
    <message>
        <source>Add a right to end the agreement if the processor breaks it.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie ein Recht, den Vertrag zu beenden, wenn der Auftragsverarbeiter ihn verletzt.</translation>
    </message>
    <message>
        <source>The controller&apos;s own duties</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Eigene Pflichten des Verantwortlichen</translation>
    </message>
    <message>
        <source>Reporting a breach in 72 hours</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Meldung einer Verletzung binnen 72 Stunden</translation>
    </message>
    <message>
        <source>The controller reports a breach to the supervisory authority without undue delay, where feasible within 72 hours, unless a risk to people is unlikely.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Verantwortliche meldet eine Verletzung der Aufsichtsbehörde unverzüglich, möglichst binnen 72 Stunden, es sei denn, ein Risiko für Personen ist unwahrscheinlich.</translation>
    </message>
    <message>
        <source>Article 33(1)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 33 Abs. 1</translation>
    </message>
    <message>
        <source>Add that the controller reports breaches to the authority, where feasible within 72 hours.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Verantwortliche Verletzungen der Behörde meldet, möglichst binnen 72 Stunden.</translation>
    </message>
    <message>
        <source>A record of breaches</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Dokumentation von Verletzungen</translation>
    </message>
    <message>
        <source>The controller keeps a record of every data breach, its effects and the remedy.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Verantwortliche dokumentiert jede Datenschutzverletzung, ihre Auswirkungen und die Abhilfe.</translation>
    </message>
    <message>
        <source>Article 33(5)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 33 Abs. 5</translation>
    </message>
    <message>
        <source>Add that the controller keeps a record of breaches.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Verantwortliche Verletzungen dokumentiert.</translation>
    </message>
    <message>
        <source>Telling people of a breach</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Benachrichtigung Betroffener</translation>
    </message>
    <message>
        <source>The controller tells the people affected without undue delay when a breach is likely to put them at high risk.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Der Verantwortliche benachrichtigt die Betroffenen unverzüglich, wenn eine Verletzung für sie voraussichtlich ein hohes Risiko bedeutet.</translation>
    </message>
    <message>
        <source>Article 34(1)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 34 Abs. 1</translation>
    </message>
    <message>
        <source>Add that the controller tells people of a breach that puts them at high risk.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Verantwortliche Personen von einer Verletzung benachrichtigt, die für sie ein hohes Risiko bedeutet.</translation>
    </message>
    <message>
        <source>Assessing high-risk processing</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Abschätzung bei hohem Risiko</translation>
    </message>
    <message>
        <source>Before processing that is likely to bring a high risk, the controller carries out an impact assessment.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Vor einer Verarbeitung mit voraussichtlich hohem Risiko führt der Verantwortliche eine Folgenabschätzung durch.</translation>
    </message>
    <message>
        <source>Article 35(1)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 35 Abs. 1</translation>
    </message>
    <message>
        <source>Add that the controller assesses high-risk processing before it begins.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Verantwortliche die Folgen einer Verarbeitung mit hohem Risiko vor ihrem Beginn abschätzt.</translation>
    </message>
    <message>
        <source>The data protection officer&apos;s advice</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Rat des Datenschutzbeauftragten</translation>
    </message>
    <message>
        <source>For an impact assessment, the controller asks its data protection officer, if it has one, for advice.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Für eine Folgenabschätzung bittet der Verantwortliche seinen Datenschutzbeauftragten um Rat, falls er einen hat.</translation>
    </message>
    <message>
        <source>Article 35(2)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 35 Abs. 2</translation>
    </message>
    <message>
        <source>Add that the data protection officer advises on impact assessments.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Datenschutzbeauftragte bei Folgenabschätzungen berät.</translation>
    </message>
    <message>
        <source>The views of the people concerned</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Standpunkt der Betroffenen</translation>
    </message>
    <message>
        <source>Where appropriate, the controller asks the people concerned, or those who speak for them, what they think of the planned processing.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Gegebenenfalls fragt der Verantwortliche die Betroffenen oder ihre Vertreter, was sie von der geplanten Verarbeitung halten.</translation>
    </message>
    <message>
        <source>Article 35(9)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 35 Abs. 9</translation>
    </message>
    <message>
        <source>Add that the controller asks for the views of the people concerned, where appropriate.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Verantwortliche gegebenenfalls den Standpunkt der Betroffenen einholt.</translation>
    </message>
    <message>
        <source>Reviewing the assessment</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Überprüfung der Abschätzung</translation>
    </message>
    <message>
        <source>Where needed, and at least when the risk changes, the controller reviews whether the processing still follows the impact assessment.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bei Bedarf, zumindest aber bei geändertem Risiko, überprüft der Verantwortliche, ob die Verarbeitung noch der Folgenabschätzung entspricht.</translation>
    </message>
    <message>
        <source>Article 35(11)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Art. 35 Abs. 11</translation>
    </message>
    <message>
        <source>Add that the controller reviews the impact assessment when the risk changes.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Verantwortliche die Folgenabschätzung überprüft, wenn sich das Risiko ändert.</translation>
    </message>
    <message>
        <source>The controller&apos;s liability</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Haftung des Verantwortlichen</translation>
    </message>
    <message>
        <source>A controller answers for damage from processing of its own that breaks the GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Ein Verantwortlicher haftet für Schäden aus eigener Verarbeitung, die gegen die DSGVO verstößt.</translation>
    </message>
    <message>
        <source>Add that the controller answers for damage from processing that breaks the GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bitte ergänzen Sie, dass der Verantwortliche für Schäden aus einer Verarbeitung haftet, die gegen die DSGVO verstößt.</translation>
    </message>
    <message>
        <source>A mid-sized model from Alibaba&apos;s Qwen team. Not yet measured with ToSGuard.</source>
        <extracomment>catalogue.toml</extracomment>
        <translation>Ein mittelgroßes Modell von Alibabas Qwen-Team. Noch nicht mit ToSGuard gemessen.</translation>
    </message>
    <message>
        <source>A larger, slower model from Google. Not yet measured with ToSGuard.</source>
        <extracomment>catalogue.toml</extracomment>
        <translation>Ein größeres, langsameres Modell von Google. Noch nicht mit ToSGuard gemessen.</translation>
    </message>
    <message>
        <source>A small model from Hugging Face, for computers with little memory. A poor judge of clauses.</source>
        <extracomment>catalogue.toml</extracomment>
        <translation>Ein kleines Modell von Hugging Face für Computer mit wenig Arbeitsspeicher. Beurteilt Klauseln schlecht.</translation>
    </message>
    <message>
        <source>how to reach the controller</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>wie der Verantwortliche zu erreichen ist</translation>
    </message>
    <message>
        <source>how to reach the processor</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>wie der Auftragsverarbeiter zu erreichen ist</translation>
    </message>
    <message>
        <source>which kinds of data they are</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>um welche Datenarten es geht</translation>
    </message>
    <message>
        <source>which groups of people they are</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>um welche Personengruppen es geht</translation>
    </message>
    <message>
        <source>that the notice names a contact</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>dass die Meldung eine Anlaufstelle nennt</translation>
    </message>
    <message>
        <source>that the notice gives the likely consequences</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>dass die Meldung die wahrscheinlichen Folgen nennt</translation>
    </message>
    <message>
        <source>that the notice gives the steps taken</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>dass die Meldung die ergriffenen Maßnahmen nennt</translation>
    </message>
    <message>
        <source>that only the law allows an exception</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>dass nur das Gesetz eine Ausnahme erlaubt</translation>
    </message>
    <message>
        <source>that the data is deleted</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>dass die Daten gelöscht werden</translation>
    </message>
    <message>
        <source>that this happens when the service ends</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>dass dies am Ende der Leistung geschieht</translation>
    </message>
    <message>
        <source>that unlawful instructions are meant</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>dass rechtswidrige Weisungen gemeint sind</translation>
    </message>
    <message>
        <source>that the warning comes at once</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>dass der Hinweis unverzüglich erfolgt</translation>
    </message>
    <message>
        <source>that the notice comes without undue delay</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>dass die Meldung unverzüglich erfolgt</translation>
    </message>
    <message>
        <source>notice to you</source>
        <extracomment>changes.toml</extracomment>
        <translation>eine Mitteilung an Sie</translation>
    </message>
    <message>
        <source>your consent</source>
        <extracomment>changes.toml</extracomment>
        <translation>Ihre Zustimmung</translation>
    </message>
    <message>
        <source>a refund</source>
        <extracomment>changes.toml</extracomment>
        <translation>eine Erstattung</translation>
    </message>
    <message>
        <source>a reason that they must have</source>
        <extracomment>changes.toml</extracomment>
        <translation>ein Grund, den der Anbieter haben muss</translation>
    </message>
    <message>
        <source>your rights under the law</source>
        <extracomment>changes.toml</extracomment>
        <translation>Ihre gesetzlichen Rechte</translation>
    </message>
    <message>
        <source>your right to leave</source>
        <extracomment>changes.toml</extracomment>
        <translation>Ihr Kündigungsrecht</translation>
    </message>
    <message>
        <source>your right to opt out</source>
        <extracomment>changes.toml</extracomment>
        <translation>Ihr Widerspruchsrecht</translation>
    </message>
    <message>
        <source>acting without notice</source>
        <extracomment>changes.toml</extracomment>
        <translation>Handeln ohne Vorankündigung</translation>
    </message>
    <message>
        <source>acting without your consent</source>
        <extracomment>changes.toml</extracomment>
        <translation>Handeln ohne Ihre Zustimmung</translation>
    </message>
    <message>
        <source>acting for any reason</source>
        <extracomment>changes.toml</extracomment>
        <translation>Handeln aus beliebigem Grund</translation>
    </message>
    <message>
        <source>a refusal of refunds</source>
        <extracomment>changes.toml</extracomment>
        <translation>ein Ausschluss von Erstattungen</translation>
    </message>
    <message>
        <source>an exclusion of liability</source>
        <extracomment>changes.toml</extracomment>
        <translation>ein Haftungsausschluss</translation>
    </message>
    <message>
        <source>compulsory arbitration</source>
        <extracomment>changes.toml</extracomment>
        <translation>ein zwingendes Schiedsverfahren</translation>
    </message>
    <message>
        <source>selling your data</source>
        <extracomment>changes.toml</extracomment>
        <translation>der Verkauf Ihrer Daten</translation>
    </message>
    <message>
        <source>The notice that you must give</source>
        <extracomment>changes.toml</extracomment>
        <translation>Die Frist, die Sie einhalten müssen</translation>
    </message>
    <message>
        <source>The notice that you get</source>
        <extracomment>changes.toml</extracomment>
        <translation>Die Vorlaufzeit, die Sie erhalten</translation>
    </message>
    <message>
        <source>The time that you have</source>
        <extracomment>changes.toml</extracomment>
        <translation>Die Zeit, die Sie haben</translation>
    </message>
    <message>
        <source>The most that they will pay you</source>
        <extracomment>changes.toml</extracomment>
        <translation>Der Höchstbetrag, den man Ihnen zahlt</translation>
    </message>
    <message>
        <source>What you pay</source>
        <extracomment>changes.toml</extracomment>
        <translation>Was Sie zahlen</translation>
    </message>
    <message>
        <source>Arabic</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Bulgarisch</translation>
    </message>
    <message>
        <source>Catalan</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Katalanisch</translation>
    </message>
    <message>
        <source>Czech</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Tschechisch</translation>
    </message>
    <message>
        <source>Danish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Dänisch</translation>
    </message>
    <message>
        <source>German</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Greek</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>Spanish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Spanisch</translation>
    </message>
    <message>
        <source>Estonian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Estnisch</translation>
    </message>
    <message>
        <source>Finnish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Finnisch</translation>
    </message>
    <message>
        <source>French</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Französisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Hindi</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Hindi</translation>
    </message>
    <message>
        <source>Croatian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Kroatisch</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Ungarisch</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Indonesisch</translation>
    </message>
    <message>
        <source>Italian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Italienisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Litauisch</translation>
    </message>
    <message>
        <source>Latvian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Lettisch</translation>
    </message>
    <message>
        <source>Dutch</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Niederländisch</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Norwegisch</translation>
    </message>
    <message>
        <source>Polish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Polnisch</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Portugiesisch</translation>
    </message>
    <message>
        <source>Romanian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Rumänisch</translation>
    </message>
    <message>
        <source>Russian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Russisch</translation>
    </message>
    <message>
        <source>Slovak</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Slowakisch</translation>
    </message>
    <message>
        <source>Slovene</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Slowenisch</translation>
    </message>
    <message>
        <source>Swedish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Schwedisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Thailändisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Ukrainisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Chinese</source>
        <extracomment>core/languages.py</extracomment>
        <translation>Chinesisch</translation>
    </message>
    <message>
        <source>Reading the document</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Dokument wird gelesen</translation>
    </message>
    <message>
        <source>Recognising scanned text</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Gescannter Text wird erkannt</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Modell wird geladen</translation>
    </message>
    <message>
        <source>Checking the clauses</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Klauseln werden geprüft</translation>
    </message>
    <message>
        <source>Comparing the versions</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Fassungen werden verglichen</translation>
    </message>
    <message>
        <source>Loading the language model</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Sprachmodell wird geladen</translation>
    </message>
    <message>
        <source>Asking the language model</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Sprachmodell wird befragt</translation>
    </message>
    <message>
        <source>Writing the answer</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Antwort wird geschrieben</translation>
    </message>
    <message>
        <source>Downloading</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Wird heruntergeladen</translation>
    </message>
    <message>
        <source>Converting</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Wird umgewandelt</translation>
    </message>
    <message>
        <source>Copying</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Wird kopiert</translation>
    </message>
    <message>
        <source>Verifying</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Wird überprüft</translation>
    </message>
    <message>
        <source>What is attached to this email was not read ({names}); save each attachment and check it by itself.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die Anhänge dieser E-Mail wurden nicht gelesen ({names}); speichern Sie jeden Anhang und prüfen Sie ihn einzeln.</translation>
    </message>
    <message>
        <source>There is no readable text on {pages}, which looks blank; see the original.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{pages} enthält keinen lesbaren Text und wirkt leer; sehen Sie im Original nach.</translation>
    </message>
    <message>
        <source>There is no readable text on {pages}, which look blank; see the original.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die {pages} enthalten keinen lesbaren Text und wirken leer; sehen Sie im Original nach.</translation>
    </message>
    <message>
        <source>Some or all of {pages} could not be read and was not checked; read the original, or check a sharper copy.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ganz oder teilweise nicht lesbar und daher nicht geprüft: {pages}. Lesen Sie das Original oder prüfen Sie eine schärfere Kopie.</translation>
    </message>
    <message>
        <source>Some or all of {pages} is a picture or garbled, and was not checked; to read it, add text recognition (OCR) with `pip install &quot;.[ocr]&quot;` in ToSGuard&apos;s folder, or start with `python3 dev.py run --with-ocr`.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ganz oder teilweise ein Bild oder unleserlich und daher nicht geprüft: {pages}. Fügen Sie zum Lesen die Texterkennung (OCR) mit `pip install &quot;.[ocr]&quot;` im Ordner von ToSGuard hinzu oder starten Sie mit `python3 dev.py run --with-ocr`.</translation>
    </message>
    <message>
        <source>The text of {pages} was recognised from a picture (OCR), which can misread or miss words; compare the quotes with the original.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Der Text ({pages}) wurde aus einem Bild erkannt (OCR); dabei können Wörter falsch gelesen oder übersehen werden. Vergleichen Sie die Zitate mit dem Original.</translation>
    </message>
    <message>
        <source>This file ends abruptly, so part of the contract may be missing; save or download it again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Diese Datei bricht plötzlich ab, ein Teil des Vertrags kann also fehlen; speichern oder laden Sie sie erneut.</translation>
    </message>
    <message>
        <source>This document holds a large picture, and any text in it was not read; save the document as PDF and check that.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dieses Dokument enthält ein großes Bild, dessen Text nicht gelesen wurde; speichern Sie das Dokument als PDF und prüfen Sie dieses.</translation>
    </message>
    <message>
        <source>Another file is embedded in this document and was not read; open it and check it by itself.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>In dieses Dokument ist eine weitere Datei eingebettet, die nicht gelesen wurde; öffnen Sie sie und prüfen Sie sie einzeln.</translation>
    </message>
    <message>
        <source>This page shows another document in a frame, which was not read; if the contract is in it, save that document itself or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Diese Seite zeigt in einem Rahmen ein anderes Dokument, das nicht gelesen wurde; steht der Vertrag darin, speichern Sie dieses Dokument selbst oder fügen Sie seinen Text ein.</translation>
    </message>
    <message>
        <source>Parts of this PDF are damaged, so some of its text may be missing; download or save it again, and check that copy.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Teile dieses PDFs sind beschädigt, es kann also Text fehlen; laden oder speichern Sie es erneut und prüfen Sie diese Kopie.</translation>
    </message>
    <message>
        <source>This result rests on a language model that has not passed its test (`tosguard models test`); use Quick or Thorough for a result that you can rely on.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dieses Ergebnis beruht auf einem Sprachmodell, das seinen Test nicht bestanden hat (`tosguard models test`); verwenden Sie „Schnell“ oder „Gründlich“ für ein verlässliches Ergebnis.</translation>
    </message>
    <message>
        <source>This result rests on a language model that has not passed its test (`tosguard models test`); read the document yourself, or choose a model that has.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dieses Ergebnis beruht auf einem Sprachmodell, das seinen Test nicht bestanden hat (`tosguard models test`); lesen Sie das Dokument selbst oder wählen Sie ein Modell, das bestanden hat.</translation>
    </message>
    <message>
        <source>The name given for the {role} is not in this text, so a duty may be misjudged; give that party&apos;s name as the text writes it (--{detail} NAME).</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Der als {role} angegebene Name steht nicht in diesem Text, eine Pflicht kann also falsch beurteilt sein; geben Sie den Namen dieser Partei so an, wie er im Text steht (--{detail} NAME).</translation>
    </message>
    <message>
        <source>No {role} was found in this text, so a duty may be misjudged; give that party&apos;s name as the text writes it (--{detail} NAME).</source>
        <extracomment>relayed.toml</extracomment>
        <translation>In diesem Text wurde kein {role} gefunden, eine Pflicht kann also falsch beurteilt sein; geben Sie den Namen dieser Partei so an, wie er im Text steht (--{detail} NAME).</translation>
    </message>
    <message>
        <source>This text is too short to be a whole contract; check that you pasted or saved all of it.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dieser Text ist zu kurz für einen ganzen Vertrag; prüfen Sie, ob Sie alles eingefügt oder gespeichert haben.</translation>
    </message>
    <message>
        <source>This does not read like a contract; check that you chose the right file, or copied the terms themselves.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das liest sich nicht wie ein Vertrag; prüfen Sie, ob Sie die richtige Datei gewählt oder die Bedingungen selbst kopiert haben.</translation>
    </message>
    <message>
        <source>This does not read like a privacy policy, so the answers may mean nothing; check that you chose the right file, and the right kind of document.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das liest sich nicht wie eine Datenschutzerklärung, die Antworten sind also vielleicht bedeutungslos; prüfen Sie, ob Sie die richtige Datei und die richtige Art von Dokument gewählt haben.</translation>
    </message>
    <message>
        <source>This does not read like a data processing agreement, so the result may mean nothing; check that you chose the right file, and the right kind of document.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das liest sich nicht wie ein Auftragsverarbeitungsvertrag, das Ergebnis ist also vielleicht bedeutungslos; prüfen Sie, ob Sie die richtige Datei und die richtige Art von Dokument gewählt haben.</translation>
    </message>
    <message>
        <source>This text is in {language}, and {reader} knows only {languages}, so it may {fault}; check a version that it can read.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die Sprache dieses Textes ist {language}, und {reader} kennt nur {languages}, kann also {fault}; prüfen Sie eine Fassung, die es lesen kann.</translation>
    </message>
    <message numerus="yes">
        <source>About {n} words of this text are in {language}, and {reader} may miss any clause in them; check a translation of that part.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Die Sprache von etwa {n} Wörtern dieses Textes ist {language}, und {reader} kann darin jede Klausel übersehen; prüfen Sie eine Übersetzung dieses Teils.</numerusform>
            <numerusform>Die Sprache von etwa {n} Wörtern dieses Textes ist {language}, und {reader} kann darin jede Klausel übersehen; prüfen Sie eine Übersetzung dieses Teils.</numerusform>
        </translation>
    </message>
    <message>
        <source>The two texts have little in common, so clauses that say the same in other words are listed as removed and added; make sure that they are versions of one document.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die beiden Texte haben wenig gemeinsam, daher erscheinen Klauseln, die dasselbe mit anderen Worten sagen, als entfernt und hinzugefügt; vergewissern Sie sich, dass es Fassungen desselben Dokuments sind.</translation>
    </message>
    <message>
        <source>The old version was checked as {old} and the new one as {new}, so their results can&apos;t be set side by side; check both again as one kind.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die alte Fassung wurde als {old} geprüft und die neue als {new}, die Ergebnisse sind also nicht vergleichbar; prüfen Sie beide erneut als dieselbe Art.</translation>
    </message>
    <message>
        <source>The two versions were checked by different models, which may judge the same wording differently; check both again with one.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die beiden Fassungen wurden von verschiedenen Modellen geprüft, die denselben Wortlaut verschieden beurteilen können; prüfen Sie beide erneut mit einem Modell.</translation>
    </message>
    <message>
        <source>The language model has not read every clause yet.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das Sprachmodell hat noch nicht jede Klausel gelesen.</translation>
    </message>
    <message>
        <source>Clauses are found by their words, so ask in the language of the contract.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Klauseln werden anhand ihrer Wörter gefunden; fragen Sie also in der Sprache des Vertrags.</translation>
    </message>
    <message>
        <source>This picture has more than the {limit} megapixels that ToSGuard reads; save it at a lower resolution.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dieses Bild hat mehr als die {limit} Megapixel, die ToSGuard liest; speichern Sie es mit geringerer Auflösung.</translation>
    </message>
    <message>
        <source>This document holds no text; paste the contract, or choose another file.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dieses Dokument enthält keinen Text; fügen Sie den Vertrag ein oder wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>This is a web address, and ToSGuard fetches nothing from the internet; open the page in your browser, then save it or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das ist eine Webadresse, und ToSGuard lädt nichts aus dem Internet; öffnen Sie die Seite im Browser und speichern Sie sie oder fügen Sie ihren Text ein.</translation>
    </message>
    <message>
        <source>This is a folder, not a document; choose a file inside it.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das ist ein Ordner, kein Dokument; wählen Sie eine Datei darin.</translation>
    </message>
    <message>
        <source>This folder holds no documents; choose another one, or a file.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dieser Ordner enthält keine Dokumente; wählen Sie einen anderen oder eine Datei.</translation>
    </message>
    <message>
        <source>This file does not exist; check its name and its folder.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Diese Datei gibt es nicht; prüfen Sie ihren Namen und ihren Ordner.</translation>
    </message>
    <message>
        <source>This file could not be opened ({detail}); check that you may read it, or copy it to another folder.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Diese Datei ließ sich nicht öffnen ({detail}); prüfen Sie, ob Sie sie lesen dürfen, oder kopieren Sie sie in einen anderen Ordner.</translation>
    </message>
    <message>
        <source>This {kind} is damaged or incomplete; save or download it again, or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Diese Datei ({kind}) ist beschädigt oder unvollständig; speichern oder laden Sie sie erneut oder fügen Sie ihren Text ein.</translation>
    </message>
    <message>
        <source>This file is encrypted; open it in the program that made it, and save a copy without the password or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Diese Datei ist verschlüsselt; öffnen Sie sie im Programm, mit dem sie erstellt wurde, und speichern Sie eine Kopie ohne Passwort oder fügen Sie ihren Text ein.</translation>
    </message>
    <message>
        <source>This is {kind}, which ToSGuard can&apos;t read; {remedy}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das ist {kind}, und das kann ToSGuard nicht lesen; {remedy}.</translation>
    </message>
    <message>
        <source>This document is over ToSGuard&apos;s limit of {limit}; split it and check each part.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dieses Dokument überschreitet die Grenze von ToSGuard ({limit}); teilen Sie es und prüfen Sie jeden Teil.</translation>
    </message>
    <message>
        <source>This is not a document but binary data; choose a PDF, Word, text or web page file, or a picture of the contract.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das ist kein Dokument, sondern Binärdaten; wählen Sie eine PDF-, Word-, Text- oder Webseitendatei oder ein Bild des Vertrags.</translation>
    </message>
    <message>
        <source>This PDF is locked with a certificate or a rights system; open it in its own viewer, print it to a new PDF and check that.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dieses PDF ist mit einem Zertifikat oder einer Rechteverwaltung gesperrt; öffnen Sie es im zugehörigen Programm, drucken Sie es in ein neues PDF und prüfen Sie dieses.</translation>
    </message>
    <message>
        <source>That password does not open this PDF; check it and try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dieses Passwort öffnet das PDF nicht; prüfen Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This PDF is locked; enter its password (on the command line, with --password).</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dieses PDF ist gesperrt; geben Sie sein Passwort ein (in der Kommandozeile mit --password).</translation>
    </message>
    <message>
        <source>The reader stopped unexpectedly on this document, which may be damaged; save or download it again, or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das Lesen dieses Dokuments brach unerwartet ab, es ist vielleicht beschädigt; speichern oder laden Sie es erneut oder fügen Sie seinen Text ein.</translation>
    </message>
    <message>
        <source>The checking process stopped unexpectedly, perhaps for lack of memory; close other programs and try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die Prüfung brach unerwartet ab, vielleicht aus Speichermangel; schließen Sie andere Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Reading this document made no progress and was stopped; save or download it again, or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das Lesen dieses Dokuments kam nicht voran und wurde beendet; speichern oder laden Sie es erneut oder fügen Sie seinen Text ein.</translation>
    </message>
    <message>
        <source>This computer ran out of memory; close other programs and try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Diesem Computer ist der Arbeitsspeicher ausgegangen; schließen Sie andere Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This document could not be read ({detail}) and may be damaged; save or download it again, or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dieses Dokument ließ sich nicht lesen ({detail}) und ist vielleicht beschädigt; speichern oder laden Sie es erneut oder fügen Sie seinen Text ein.</translation>
    </message>
    <message>
        <source>ToSGuard met an unexpected fault ({detail}); run `tosguard doctor` to test the installation.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>In ToSGuard ist ein unerwarteter Fehler aufgetreten ({detail}); testen Sie die Installation mit `tosguard doctor`.</translation>
    </message>
    <message>
        <source>ToSGuard met an unexpected fault ({detail}); try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>In ToSGuard ist ein unerwarteter Fehler aufgetreten ({detail}); versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The check was cancelled before it had finished.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die Prüfung wurde vor ihrem Ende abgebrochen.</translation>
    </message>
    <message>
        <source>The library does not keep your checklist; choose it again to check this document again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die Bibliothek speichert Ihre Checkliste nicht; wählen Sie sie erneut, um dieses Dokument noch einmal zu prüfen.</translation>
    </message>
    <message>
        <source>{name} is the contract itself and was left as it is; choose another name.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{name} ist der Vertrag selbst und blieb unverändert; wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>{path} could not be written ({detail}); choose a place that exists, has room and that you may write to.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{path} ließ sich nicht schreiben ({detail}); wählen Sie einen Ort, den es gibt, der Platz hat und an dem Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>The model file {path} is missing or damaged; copy the model again, or reinstall ToSGuard if it is the built-in one.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die Modelldatei {path} fehlt oder ist beschädigt; kopieren Sie das Modell erneut oder installieren Sie ToSGuard neu, wenn es das mitgelieferte ist.</translation>
    </message>
    <message>
        <source>The language model ran out of memory; close other programs or use a smaller model.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dem Sprachmodell ist der Arbeitsspeicher ausgegangen; schließen Sie andere Programme oder verwenden Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>This computer&apos;s processor can&apos;t run a language model (it lacks {detail}); use the Quick check, which works here, or a newer computer for Thorough.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Der Prozessor dieses Computers kann kein Sprachmodell ausführen (ihm fehlt {detail}); verwenden Sie die schnelle Prüfung, die hier funktioniert, oder für die gründliche einen neueren Computer.</translation>
    </message>
    <message>
        <source>The language model {model} could not be loaded: it is damaged, too large for the free memory or too new for this ToSGuard; get it again or choose another.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das Sprachmodell {model} ließ sich nicht laden: Es ist beschädigt, zu groß für den freien Arbeitsspeicher oder zu neu für dieses ToSGuard; beschaffen Sie es erneut oder wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>{path} is not a GGUF model; choose a language model&apos;s .gguf file, or download it again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{path} ist kein GGUF-Modell; wählen Sie die .gguf-Datei eines Sprachmodells oder laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>{path} is incomplete, as after a download or a copy that was cut short; download or copy it again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{path} ist unvollständig, wie nach einem abgebrochenen Download oder Kopiervorgang; laden oder kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>{path} holds no model; choose a .gguf file, an exported encoder, or a folder with one of them in it.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{path} enthält kein Modell; wählen Sie eine .gguf-Datei, einen exportierten Encoder oder einen Ordner, der eines davon enthält.</translation>
    </message>
    <message>
        <source>{model} is too large: it needs about {needed} of memory and this computer has {memory}; choose a smaller model.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model} ist zu groß: Es braucht etwa {needed} Arbeitsspeicher, und dieser Computer hat {memory}; wählen Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>The model needs {needed} in {folder}, where {free} is free; make room there and try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das Modell braucht {needed} in {folder}, wo {free} frei sind; schaffen Sie dort Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The download from {name} stopped, because {cause}; check the internet connection and try again, and it will go on where it stopped.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Der Download von {name} brach ab: {cause}. Prüfen Sie die Internetverbindung und versuchen Sie es erneut; er wird an derselben Stelle fortgesetzt.</translation>
    </message>
    <message>
        <source>An administrator has switched downloads off (in {path}); add a model from a file or a USB stick instead.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die Administration hat Downloads abgeschaltet (in {path}); fügen Sie stattdessen ein Modell aus einer Datei oder von einem USB-Stick hinzu.</translation>
    </message>
    <message>
        <source>The question is empty or too long; ask one of at most {limit} characters.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die Frage ist leer oder zu lang; stellen Sie eine mit höchstens {limit} Zeichen.</translation>
    </message>
    <message>
        <source>You already have a category of this name; choose another.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Sie haben schon eine Kategorie mit diesem Namen; wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>A category needs a name; give one of 1 to {limit} letters or digits.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Eine Kategorie braucht einen Namen; geben Sie einen mit 1 bis {limit} Buchstaben oder Ziffern an.</translation>
    </message>
    <message>
        <source>A category needs a definition; say which clauses belong to it in at most {limit} characters.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Eine Kategorie braucht eine Definition; sagen Sie in höchstens {limit} Zeichen, welche Klauseln dazugehören.</translation>
    </message>
    <message>
        <source>No finding has been confirmed yet, and a letter quotes only confirmed ones; confirm at least one, then draft it again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Es ist noch kein Fund bestätigt, und ein Brief zitiert nur bestätigte; bestätigen Sie mindestens einen und entwerfen Sie ihn dann erneut.</translation>
    </message>
    <message>
        <source>No finding of these documents has been reviewed; confirm or dismiss some first.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Kein Fund dieser Dokumente wurde bewertet; bestätigen oder verwerfen Sie zuerst einige.</translation>
    </message>
    <message>
        <source>The file has changed or gone since it was checked, so its report was saved without it.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die Datei wurde seit der Prüfung geändert oder entfernt, daher wurde ihr Bericht ohne sie gespeichert.</translation>
    </message>
    <message>
        <source>The library has this document&apos;s report but not its file; open the file and save it again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die Bibliothek hat den Bericht zu diesem Dokument, aber nicht die Datei; öffnen Sie die Datei und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>The library was damaged, so it was set aside as {path} and a new one begins; import that file to rescue what can still be read.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die Bibliothek war beschädigt, wurde als {path} beiseitegelegt und beginnt neu; importieren Sie diese Datei, um zu retten, was noch lesbar ist.</translation>
    </message>
    <message>
        <source>Another program has kept the library busy for too long; let it finish or close it, then try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ein anderes Programm belegt die Bibliothek schon zu lange; lassen Sie es fertig werden oder schließen Sie es, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>{path} is not a ToSGuard library export, or it is damaged; export it again and copy the whole file.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{path} ist kein Export einer ToSGuard-Bibliothek oder ist beschädigt; exportieren Sie erneut und kopieren Sie die ganze Datei.</translation>
    </message>
    <message>
        <source>Traces of the text may remain on the disk until the next deletion.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Spuren des Textes können bis zum nächsten Löschen auf der Festplatte bleiben.</translation>
    </message>
    <message>
        <source>The damaged library {path} may still hold a copy; delete that file too.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die beschädigte Bibliothek {path} kann noch eine Kopie enthalten; löschen Sie auch diese Datei.</translation>
    </message>
    <message>
        <source>Nothing was found that clearly says this.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Es wurde nichts gefunden, was das klar sagt.</translation>
    </message>
    <message>
        <source>The nearest wording is quoted; see whether it is enough.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Der ähnlichste Wortlaut ist zitiert; prüfen Sie, ob er genügt.</translation>
    </message>
    <message>
        <source>The agreement mentions standard contractual clauses, which may supply it where they apply.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Der Vertrag erwähnt Standardvertragsklauseln, die dies abdecken können, soweit sie gelten.</translation>
    </message>
    <message>
        <source>There was no text to check.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Es gab keinen Text zum Prüfen.</translation>
    </message>
    <message>
        <source>The agreement covers this, but doesn&apos;t seem to say {parts}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Der Vertrag behandelt das, sagt aber anscheinend nicht, {parts}.</translation>
    </message>
    <message>
        <source>The quoted wording comes close, but may not say all of this.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Der zitierte Wortlaut kommt dem nahe, sagt aber vielleicht nicht alles.</translation>
    </message>
    <message>
        <source>Quick was trained on too few examples to judge this; look for it yourself.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die schnelle Prüfung wurde mit zu wenigen Beispielen trainiert, um das zu beurteilen; suchen Sie selbst danach.</translation>
    </message>
    <message>
        <source>The language model takes the quoted wording to say this.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das Sprachmodell versteht den zitierten Wortlaut so.</translation>
    </message>
    <message>
        <source>The language model found no paragraph that says this.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das Sprachmodell hat keinen Absatz gefunden, der das sagt.</translation>
    </message>
    <message>
        <source>The old version has this wording too, elsewhere.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die alte Fassung hat diesen Wortlaut auch, an anderer Stelle.</translation>
    </message>
    <message>
        <source>The new clause is potentially unfair.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die neue Klausel ist möglicherweise missbräuchlich.</translation>
    </message>
    <message>
        <source>The new clause is borderline.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die neue Klausel ist ein Grenzfall.</translation>
    </message>
    <message>
        <source>The new version still has this wording elsewhere.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die neue Fassung hat diesen Wortlaut noch an anderer Stelle.</translation>
    </message>
    <message>
        <source>Another potentially unfair clause of its kind takes its place.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>An ihre Stelle tritt eine andere möglicherweise missbräuchliche Klausel derselben Art.</translation>
    </message>
    <message>
        <source>A potentially unfair clause is gone.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Eine möglicherweise missbräuchliche Klausel ist entfallen.</translation>
    </message>
    <message>
        <source>The clause was borderline.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die Klausel war ein Grenzfall.</translation>
    </message>
    <message>
        <source>The new wording is potentially unfair in a way that the old was not.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Der neue Wortlaut ist auf eine Weise möglicherweise missbräuchlich, wie es der alte nicht war.</translation>
    </message>
    <message>
        <source>The new wording seems to go against your privacy.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Der neue Wortlaut scheint Ihrer Privatsphäre zu schaden.</translation>
    </message>
    <message>
        <source>The old wording was potentially unfair; the new one is not flagged.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Der alte Wortlaut war möglicherweise missbräuchlich; der neue ist nicht markiert.</translation>
    </message>
    <message>
        <source>A negation or an exception changed.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Eine Verneinung oder Ausnahme hat sich geändert.</translation>
    </message>
    <message>
        <source>A number or a date changed.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Eine Zahl oder ein Datum hat sich geändert.</translation>
    </message>
    <message>
        <source>Potentially unfair in both versions.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>In beiden Fassungen möglicherweise missbräuchlich.</translation>
    </message>
    <message>
        <source>A wording is borderline.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ein Wortlaut ist ein Grenzfall.</translation>
    </message>
    <message>
        <source>Only one wording is flagged, but they differ too little to judge.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nur ein Wortlaut ist markiert, aber für ein Urteil unterscheiden sie sich zu wenig.</translation>
    </message>
    <message>
        <source>It is still potentially unfair.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Sie ist weiterhin möglicherweise missbräuchlich.</translation>
    </message>
    <message>
        <source>It no longer provides for {what}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nicht mehr vorgesehen: {what}.</translation>
    </message>
    <message>
        <source>It now provides for {what}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Jetzt vorgesehen: {what}.</translation>
    </message>
    <message>
        <source>{what} went from {detail} to {name}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{what}: vorher {detail}, jetzt {name}.</translation>
    </message>
    <message>
        <source>It looks better, but the new version could not be checked in full.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Es sieht besser aus, aber die neue Fassung ließ sich nicht vollständig prüfen.</translation>
    </message>
    <message>
        <source>No verdict: the text that was read is the same, but see the warnings.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Kein Ergebnis: Der gelesene Text ist gleich, aber beachten Sie die Warnungen.</translation>
    </message>
    <message>
        <source>No clause was found about this, but the contract may put it in other words; try asking differently.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dazu wurde keine Klausel gefunden, aber der Vertrag sagt es vielleicht mit anderen Worten; fragen Sie anders.</translation>
    </message>
    <message>
        <source>The language model gave no answer that keeps to these clauses; read them.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das Sprachmodell gab keine Antwort, die sich an diese Klauseln hält; lesen Sie sie selbst.</translation>
    </message>
    <message>
        <source>{model} passed this short test, but it will still make mistakes.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model} hat diesen kurzen Test bestanden, wird aber trotzdem Fehler machen.</translation>
    </message>
    <message>
        <source>{model} failed the test: you can use it, but its opinions will be marked as unreliable.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model} hat den Test nicht bestanden: Sie können es verwenden, aber seine Meinungen werden als unzuverlässig gekennzeichnet.</translation>
    </message>
    <message>
        <source>It recognised {caught} of {unfair} unfair clauses, and wrongly called {wrong} of {fair} fair ones unfair.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Es erkannte {caught} von {unfair} missbräuchlichen Klauseln und nannte {wrong} von {fair} fairen fälschlich missbräuchlich.</translation>
    </message>
    <message>
        <source>It {leaning}: it called {share} of the clauses unfair, where {right} are.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Es {leaning}: Es nannte {share} der Klauseln missbräuchlich, tatsächlich sind es {right}.</translation>
    </message>
    <message>
        <source>A thorough check of a long contract will take {duration} on this computer.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Eine gründliche Prüfung eines langen Vertrags dauert auf diesem Computer {duration}.</translation>
    </message>
    <message>
        <source>Too large for this computer&apos;s memory.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Zu groß für den Arbeitsspeicher dieses Computers.</translation>
    </message>
    <message>
        <source>The GPU ({detail}) {failure}, so the work was done again on the CPU.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die GPU ({detail}) {failure}, daher wurde die Arbeit auf der CPU wiederholt.</translation>
    </message>
    <message>
        <source>No reliable privacy score</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Keine verlässliche Datenschutz-Punktzahl</translation>
    </message>
    <message>
        <source>Privacy score about {value} of {best}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Datenschutz: etwa {value} von {best}</translation>
    </message>
    <message>
        <source>No reliable result for its requirements</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Kein verlässliches Ergebnis zu den Anforderungen</translation>
    </message>
    <message>
        <source>A category of your own</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Eine eigene Kategorie</translation>
    </message>
    <message>
        <source>Only a language model looked for this category, so read the clause yourself.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nach dieser Kategorie hat nur ein Sprachmodell gesucht; lesen Sie die Klausel also selbst.</translation>
    </message>
    <message>
        <source>A reviewer&apos;s own category</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Eine eigene Kategorie aus der Bewertung</translation>
    </message>
    <message>
        <source>Old version: {sentence}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Alte Fassung: {sentence}</translation>
    </message>
    <message>
        <source>New version: {sentence}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Neue Fassung: {sentence}</translation>
    </message>
    <message>
        <source>Unsure. Best guess: {answer}</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Unsicher. Vermutlich: {answer}</translation>
    </message>
    <message numerus="yes">
        <source>Wording to this effect was found in {n} passages.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Ein entsprechender Wortlaut wurde an {n} Stelle gefunden.</numerusform>
            <numerusform>Ein entsprechender Wortlaut wurde an {n} Stellen gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{missing} of {n} mandatory requirements missing</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Fehlend: {missing} von {n} Pflichtanforderung</numerusform>
            <numerusform>Fehlend: {missing} von {n} Pflichtanforderungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{missing} of {n} requirements missing</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Fehlend: {missing} von {n} Anforderung</numerusform>
            <numerusform>Fehlend: {missing} von {n} Anforderungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} partly met</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} teilweise erfüllt</numerusform>
            <numerusform>{n} teilweise erfüllt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} not assessed</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} nicht beurteilt</numerusform>
            <numerusform>{n} nicht beurteilt</numerusform>
        </translation>
    </message>
    <message>
        <source>The wording is the same in both versions, apart from layout and numbering.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Der Wortlaut ist in beiden Fassungen gleich, abgesehen von Layout und Nummerierung.</translation>
    </message>
    <message numerus="yes">
        <source>The wording is the same in both versions, apart from layout and numbering, and still holds {n} potentially unfair clauses.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Der Wortlaut ist in beiden Fassungen gleich, abgesehen von Layout und Nummerierung, und enthält weiter {n} möglicherweise missbräuchliche Klausel.</numerusform>
            <numerusform>Der Wortlaut ist in beiden Fassungen gleich, abgesehen von Layout und Nummerierung, und enthält weiter {n} möglicherweise missbräuchliche Klauseln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found {n} changes: {shares}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} Änderung gefunden: {shares}.</numerusform>
            <numerusform>{n} Änderungen gefunden: {shares}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found {n} changes: {shares}; the result may be incomplete, so see the warnings.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} Änderung gefunden: {shares}; das Ergebnis kann unvollständig sein, beachten Sie die Warnungen.</numerusform>
            <numerusform>{n} Änderungen gefunden: {shares}; das Ergebnis kann unvollständig sein, beachten Sie die Warnungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} worse</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} schlechter</numerusform>
            <numerusform>{n} schlechter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} better</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} besser</numerusform>
            <numerusform>{n} besser</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} not judged worse or better</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} nicht als schlechter oder besser beurteilt</numerusform>
            <numerusform>{n} nicht als schlechter oder besser beurteilt</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} for the consumer</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{share} für Verbraucher</translation>
    </message>
    <message>
        <source>{share} for the controller</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{share} für den Verantwortlichen</translation>
    </message>
    <message>
        <source>{share} for you</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{share} für Sie</translation>
    </message>
    <message numerus="yes">
        <source>Found {n} clauses that may answer this.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} Klausel gefunden, die das beantworten könnte.</numerusform>
            <numerusform>{n} Klauseln gefunden, die das beantworten könnten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Written by the language model {author}; check it against the {n} clauses below.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Geschrieben vom Sprachmodell {author}; gleichen Sie es mit {n} Klausel unten ab.</numerusform>
            <numerusform>Geschrieben vom Sprachmodell {author}; gleichen Sie es mit den {n} Klauseln unten ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>{model}, which failed its test</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model}, das seinen Test nicht bestanden hat</translation>
    </message>
    <message>
        <source>{model}, not tested yet</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model}, noch nicht getestet</translation>
    </message>
    <message>
        <source>Recommended for this computer.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Für diesen Computer empfohlen.</translation>
    </message>
    <message>
        <source>Recommended for this computer, if you close other programs.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Für diesen Computer empfohlen, wenn Sie andere Programme schließen.</translation>
    </message>
    <message>
        <source>Fits this computer.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Passt zu diesem Computer.</translation>
    </message>
    <message>
        <source>Fits this computer, if you close other programs.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Passt zu diesem Computer, wenn Sie andere Programme schließen.</translation>
    </message>
    <message>
        <source>{model}: intact.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model}: unversehrt.</translation>
    </message>
    <message>
        <source>{model}: complete, but there is no checksum to compare it with.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model}: vollständig, aber es gibt keine Prüfsumme zum Vergleich.</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {n} files</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{done} von {n} Datei</numerusform>
            <numerusform>{done} von {n} Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>{progress}, {duration} left</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{progress}, noch {duration}</translation>
    </message>
    <message numerus="yes">
        <source>about {n} minutes</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>etwa {n} Minute</numerusform>
            <numerusform>etwa {n} Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>under a minute</source>
        <extracomment>relayed.toml</extracomment>
        <translation>weniger als eine Minute</translation>
    </message>
    <message numerus="yes">
        <source>Exported {n} documents to {path}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} Dokument nach {path} exportiert</numerusform>
            <numerusform>{n} Dokumente nach {path} exportiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted {n} documents.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} Dokument gelöscht.</numerusform>
            <numerusform>{n} Dokumente gelöscht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checked {n} documents again, and kept every review.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} Dokument erneut geprüft; alle Bewertungen bleiben erhalten.</numerusform>
            <numerusform>{n} Dokumente erneut geprüft; alle Bewertungen bleiben erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} could not be checked and stayed as before:</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} ließ sich nicht prüfen und blieb wie zuvor:</numerusform>
            <numerusform>{n} ließen sich nicht prüfen und blieben wie zuvor:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added {n} documents</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} Dokument hinzugefügt</numerusform>
            <numerusform>{n} Dokumente hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>merged {n}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} zusammengeführt</numerusform>
            <numerusform>{n} zusammengeführt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} needed no change</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} unverändert</numerusform>
            <numerusform>{n} unverändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} could not be read</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} nicht lesbar</numerusform>
            <numerusform>{n} nicht lesbar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In {n} conflicts, your side stays until you choose.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Bei {n} Konflikt gilt Ihr Stand, bis Sie wählen.</numerusform>
            <numerusform>Bei {n} Konflikten gilt Ihr Stand, bis Sie wählen.</numerusform>
        </translation>
    </message>
    <message>
        <source>page {numbers}</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Seite {numbers}</translation>
    </message>
    <message>
        <source>pages {numbers}</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Seiten {numbers}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <extracomment>core/wording.py</extracomment>
        <translation>{first} und {last}</translation>
    </message>
    <message>
        <source>or {part}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>oder {part}</translation>
    </message>
    <message>
        <source>the language {detail}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{detail}</translation>
    </message>
    <message>
        <source>terms and a privacy policy</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Bedingungen und Datenschutzerklärung</translation>
    </message>
    <message>
        <source>Report</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Bericht</translation>
    </message>
    <message numerus="yes">
        <source>{n} words</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} Wort</numerusform>
            <numerusform>{n} Wörter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} words or {characters} characters</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} Wörter oder {characters} Zeichen</numerusform>
            <numerusform>{n} Wörter oder {characters} Zeichen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} formatting tags</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} Formatierungs-Tags</numerusform>
            <numerusform>{n} Formatierungs-Tags</numerusform>
        </translation>
    </message>
    <message>
        <source>{size} MB when unpacked</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{size} MB entpackt</translation>
    </message>
    <message>
        <source>leans to &quot;yes&quot;</source>
        <extracomment>relayed.toml</extracomment>
        <translation>neigt zu „ja“</translation>
    </message>
    <message>
        <source>leans to &quot;no&quot;</source>
        <extracomment>relayed.toml</extracomment>
        <translation>neigt zu „nein“</translation>
    </message>
    <message>
        <source>no language that ToSGuard recognises</source>
        <extracomment>relayed.toml</extracomment>
        <translation>keine, die ToSGuard erkennt</translation>
    </message>
    <message>
        <source>the model</source>
        <extracomment>relayed.toml</extracomment>
        <translation>das Modell</translation>
    </message>
    <message>
        <source>the model for privacy policies</source>
        <extracomment>relayed.toml</extracomment>
        <translation>das Modell für Datenschutzerklärungen</translation>
    </message>
    <message>
        <source>the model for agreements</source>
        <extracomment>relayed.toml</extracomment>
        <translation>das Modell für AV-Verträge</translation>
    </message>
    <message>
        <source>miss any clause</source>
        <extracomment>relayed.toml</extracomment>
        <translation>jede Klausel übersehen</translation>
    </message>
    <message>
        <source>get any answer wrong</source>
        <extracomment>relayed.toml</extracomment>
        <translation>bei jeder Antwort irren</translation>
    </message>
    <message>
        <source>misjudge any requirement</source>
        <extracomment>relayed.toml</extracomment>
        <translation>jede Anforderung falsch beurteilen</translation>
    </message>
    <message>
        <source>picture</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Bild</translation>
    </message>
    <message>
        <source>RTF file</source>
        <extracomment>relayed.toml</extracomment>
        <translation>RTF</translation>
    </message>
    <message>
        <source>document</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>email or saved page</source>
        <extracomment>relayed.toml</extracomment>
        <translation>E-Mail oder gespeicherte Seite</translation>
    </message>
    <message>
        <source>web page</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>a spreadsheet, presentation or e-book</source>
        <extracomment>relayed.toml</extracomment>
        <translation>eine Tabelle, eine Präsentation oder ein E-Book</translation>
    </message>
    <message>
        <source>a ZIP archive</source>
        <extracomment>relayed.toml</extracomment>
        <translation>ein ZIP-Archiv</translation>
    </message>
    <message>
        <source>an Apple Pages file</source>
        <extracomment>relayed.toml</extracomment>
        <translation>eine Datei von Apple Pages</translation>
    </message>
    <message>
        <source>an Outlook message (.msg)</source>
        <extracomment>relayed.toml</extracomment>
        <translation>eine Outlook-Nachricht (.msg)</translation>
    </message>
    <message>
        <source>an old Word (.doc) or other Office file</source>
        <extracomment>relayed.toml</extracomment>
        <translation>eine alte Word-Datei (.doc) oder eine andere Office-Datei</translation>
    </message>
    <message>
        <source>a Safari web archive</source>
        <extracomment>relayed.toml</extracomment>
        <translation>ein Safari-Webarchiv</translation>
    </message>
    <message>
        <source>a HEIC or AVIF photo</source>
        <extracomment>relayed.toml</extracomment>
        <translation>ein HEIC- oder AVIF-Foto</translation>
    </message>
    <message>
        <source>save it as PDF</source>
        <extracomment>relayed.toml</extracomment>
        <translation>speichern Sie die Datei als PDF</translation>
    </message>
    <message>
        <source>save it as PDF or .docx</source>
        <extracomment>relayed.toml</extracomment>
        <translation>speichern Sie die Datei als PDF oder .docx</translation>
    </message>
    <message>
        <source>save it as PDF or .eml, or paste its text</source>
        <extracomment>relayed.toml</extracomment>
        <translation>speichern Sie sie als PDF oder .eml oder fügen Sie ihren Text ein</translation>
    </message>
    <message>
        <source>save it as JPEG or PNG</source>
        <extracomment>relayed.toml</extracomment>
        <translation>speichern Sie es als JPEG oder PNG</translation>
    </message>
    <message>
        <source>save the page as PDF or as Page Source</source>
        <extracomment>relayed.toml</extracomment>
        <translation>speichern Sie die Seite als PDF oder als Quelltext</translation>
    </message>
    <message>
        <source>unpack it and open the document inside</source>
        <extracomment>relayed.toml</extracomment>
        <translation>entpacken Sie es und öffnen Sie das Dokument darin</translation>
    </message>
    <message>
        <source>open it in Word or LibreOffice and save it as .docx or PDF</source>
        <extracomment>relayed.toml</extracomment>
        <translation>öffnen Sie sie in Word oder LibreOffice und speichern Sie sie als .docx oder PDF</translation>
    </message>
    <message>
        <source>the server stopped answering</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Der Server antwortet nicht mehr</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is not trusted on this computer</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dieser Computer vertraut dem Zertifikat des Servers nicht</translation>
    </message>
    <message>
        <source>there is no connection</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Es besteht keine Verbindung</translation>
    </message>
    <message>
        <source>the line broke</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Die Verbindung ist abgerissen</translation>
    </message>
    <message>
        <source>leans neither way</source>
        <extracomment>relayed.toml</extracomment>
        <translation>neigt zu keiner Seite</translation>
    </message>
    <message>
        <source>crashed</source>
        <extracomment>relayed.toml</extracomment>
        <translation>ist abgestürzt</translation>
    </message>
    <message>
        <source>failed or ran out of memory</source>
        <extracomment>relayed.toml</extracomment>
        <translation>versagte oder hatte zu wenig Speicher</translation>
    </message>
    <message>
        <source>terms</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nutzungsbedingungen</translation>
    </message>
    <message>
        <source>a privacy policy</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Datenschutzerklärung</translation>
    </message>
    <message>
        <source>a data processing agreement</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Auftragsverarbeitungsvertrag</translation>
    </message>
    <message>
        <source>Word document</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Word-Dokument</translation>
    </message>
    <message>
        <source>Web page</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Table for Excel</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Tabelle für Excel</translation>
    </message>
    <message>
        <source>Plain text</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nur Text</translation>
    </message>
    <message>
        <source>The company</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Das Unternehmen</translation>
    </message>
    <message>
        <source>A consumer authority</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Eine Verbraucherschutzbehörde</translation>
    </message>
    <message>
        <source>Worse</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Schlechter</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Not judged worse or better</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nicht als schlechter oder besser beurteilt</translation>
    </message>
    <message>
        <source>added</source>
        <extracomment>relayed.toml</extracomment>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <extracomment>relayed.toml</extracomment>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>reworded</source>
        <extracomment>relayed.toml</extracomment>
        <translation>umformuliert</translation>
    </message>
    <message>
        <source>The privacy policy scores about {value:.1f} out of {best} (probably {low:.1f} to {high:.1f})</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Die Datenschutzerklärung erreicht etwa {value:.1f} von {best} Punkten (wahrscheinlich {low:.1f} bis {high:.1f})</translation>
    </message>
    <message>
        <source>Unsure, but a passage seems to go against you</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Unsicher, aber eine Stelle scheint zu Ihrem Nachteil zu sein</translation>
    </message>
    <message>
        <source>Unsure: no clear passage about this was found</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Unsicher: Dazu wurde keine eindeutige Stelle gefunden</translation>
    </message>
    <message>
        <source>No score: nothing was found that answers the questions about privacy.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Keine Punktzahl: Es wurde nichts gefunden, was die Fragen zum Datenschutz beantwortet.</translation>
    </message>
    <message>
        <source>{line}, but don&apos;t rely on that: this text could not be checked reliably.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>{line}, aber verlassen Sie sich nicht darauf: Dieser Text ließ sich nicht zuverlässig prüfen.</translation>
    </message>
    <message>
        <source>{line}: it is silent on most of the questions, and earns nothing for those.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>{line}: Zu den meisten Fragen schweigt sie und erhält dafür keine Punkte.</translation>
    </message>
    <message numerus="yes">
        <source>{line}; {n} of the {total} answers are unsure.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>
            <numerusform>{line}; {n} der {total} Antworten ist unsicher.</numerusform>
            <numerusform>{line}; {n} der {total} Antworten sind unsicher.</numerusform>
        </translation>
    </message>
    <message>
        <source>No passage says so outright: the answer rests on the policy&apos;s silence.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Keine Stelle sagt das ausdrücklich: Die Antwort beruht darauf, dass die Erklärung schweigt.</translation>
    </message>
    <message>
        <source>This is little better than a guess: read the policy on this point.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Das ist kaum mehr als geraten: Lesen Sie diesen Punkt in der Erklärung nach.</translation>
    </message>
    <message>
        <source>The language model agrees.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Das Sprachmodell sieht es ebenso.</translation>
    </message>
    <message>
        <source>Silence is no promise.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Schweigen ist kein Versprechen.</translation>
    </message>
    <message>
        <source>The language model chose otherwise: “{answer}”.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Das Sprachmodell hat anders entschieden: „{answer}“.</translation>
    </message>
    <message>
        <source>Missing</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Partly met</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Teilweise erfüllt</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Nicht beurteilt</translation>
    </message>
    <message>
        <source>Met</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Processor: {processor}. Controller: {controller}. {origin}</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Auftragsverarbeiter: {processor}. Verantwortlicher: {controller}. {origin}</translation>
    </message>
    <message>
        <source>Not included</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Nicht enthalten</translation>
    </message>
    <message>
        <source>The language model found nothing that meets this rule.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Das Sprachmodell hat nichts gefunden, was diese Regel erfüllt.</translation>
    </message>
    <message>
        <source>The language model found wording that meets this rule.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Das Sprachmodell hat einen Wortlaut gefunden, der diese Regel erfüllt.</translation>
    </message>
    <message>
        <source>As you gave them.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Nach Ihren Angaben.</translation>
    </message>
    <message>
        <source>Worked out from the text.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Aus dem Text ermittelt.</translation>
    </message>
    <message numerus="yes">
        <source>{n} mandatory requirements</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>
            <numerusform>{n} Pflichtanforderung</numerusform>
            <numerusform>{n} Pflichtanforderungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} requirements</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>
            <numerusform>{n} Anforderung</numerusform>
            <numerusform>{n} Anforderungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are missing</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>
            <numerusform>{n} fehlt</numerusform>
            <numerusform>{n} fehlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are partly met</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>
            <numerusform>{n} ist teilweise erfüllt</numerusform>
            <numerusform>{n} sind teilweise erfüllt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are not assessed</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>
            <numerusform>{n} wurde nicht beurteilt</numerusform>
            <numerusform>{n} wurden nicht beurteilt</numerusform>
        </translation>
    </message>
    <message>
        <source>Of {whole}, {listed}.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>{whole}: {listed}.</translation>
    </message>
    <message>
        <source>Wording was found for {total} of {whole}.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>{whole}: Für {total} davon wurde ein Wortlaut gefunden.</translation>
    </message>
    <message>
        <source>{found} This result can&apos;t be relied on: see the warning.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>{found} Auf dieses Ergebnis ist kein Verlass: Beachten Sie die Warnung.</translation>
    </message>
    <message>
        <source>{found} Read the quotes to see whether it is enough.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>{found} Lesen Sie die Zitate, um zu sehen, ob das genügt.</translation>
    </message>
    <message>
        <source>In the language model&apos;s words: {rationale}</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>In den Worten des Sprachmodells: {rationale}</translation>
    </message>
    <message>
        <source>no name found</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>kein Name gefunden</translation>
    </message>
    <message>
        <source>and</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>und</translation>
    </message>
    <message>
        <source>Flagged clauses are potentially unfair under EU consumer law: only a court can decide, and a model can miss some. This is not legal advice.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Markierte Klauseln sind nach EU-Verbraucherrecht möglicherweise missbräuchlich: Entscheiden kann das nur ein Gericht, und ein Modell kann Klauseln übersehen. Dies ist keine Rechtsberatung.</translation>
    </message>
    <message>
        <source>The answers are a model&apos;s reading of what the policy says, not of what the company does, and can be wrong.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Die Antworten geben wieder, wie ein Modell die Erklärung liest, nicht was das Unternehmen tut, und können falsch sein.</translation>
    </message>
    <message>
        <source>A model has matched the text with each requirement, and can be wrong either way: “met” does not mean that the document complies with the law.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Ein Modell hat den Text mit jeder Anforderung abgeglichen und kann in beide Richtungen irren: „Erfüllt“ heißt nicht, dass das Dokument dem Gesetz entspricht.</translation>
    </message>
    <message>
        <source>Nothing was flagged, which does not prove that the contract is fair.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Nichts wurde markiert. Das beweist nicht, dass der Vertrag fair ist.</translation>
    </message>
    <message>
        <source>Checked and not found: {names}.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Geprüft und nicht gefunden: {names}.</translation>
    </message>
    <message>
        <source>The model is not sure</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Das Modell ist nicht sicher</translation>
    </message>
    <message>
        <source>The language model ({model}) finds it fair.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Das Sprachmodell ({model}) hält sie für fair.</translation>
    </message>
    <message>
        <source>{model} on {device}</source>
        <extracomment>core/wording.py</extracomment>
        <translation>{model} auf {device}</translation>
    </message>
    <message>
        <source>Checked on this computer by {engines}.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Auf diesem Computer geprüft von {engines}.</translation>
    </message>
    <message>
        <source>{pages} could not be read</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Ein Teil war nicht lesbar ({pages})</translation>
    </message>
    <message numerus="yes">
        <source>Found {n} potentially unfair clauses</source>
        <extracomment>core/wording.py</extracomment>
        <translation>
            <numerusform>{n} möglicherweise missbräuchliche Klausel gefunden</numerusform>
            <numerusform>{n} möglicherweise missbräuchliche Klauseln gefunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was flagged, but read the {n} borderline clauses.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>
            <numerusform>Nichts wurde markiert, aber lesen Sie {n} Grenzfall.</numerusform>
            <numerusform>Nichts wurde markiert, aber lesen Sie die {n} Grenzfälle.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model is very sure</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Das Modell ist sehr sicher</translation>
    </message>
    <message>
        <source>The model is fairly sure</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Das Modell ist ziemlich sicher</translation>
    </message>
    <message>
        <source>Serious</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Schwerwiegend</translation>
    </message>
    <message>
        <source>unreliable in its test</source>
        <extracomment>core/wording.py</extracomment>
        <translation>im Test unzuverlässig</translation>
    </message>
    <message>
        <source>not tested yet</source>
        <extracomment>core/wording.py</extracomment>
        <translation>noch nicht getestet</translation>
    </message>
    <message>
        <source>The language model ({model}) finds it unfair.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Das Sprachmodell ({model}) hält sie für missbräuchlich.</translation>
    </message>
    <message>
        <source>The models disagree. {said}</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Die Modelle sind uneins. {said}</translation>
    </message>
    <message>
        <source>this text could not be checked reliably</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Dieser Text ließ sich nicht zuverlässig prüfen</translation>
    </message>
    <message>
        <source>This is not legal advice.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Dies ist keine Rechtsberatung.</translation>
    </message>
    <message>
        <source>scanned text may have been misread</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Gescannter Text wurde vielleicht falsch gelesen</translation>
    </message>
    <message>
        <source>Looked for: “{sentence}”</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Gesucht wurde: „{sentence}“</translation>
    </message>
    <message>
        <source>A draft from what the model did not find: look for each point in the agreement before you send it. No lawyer has approved its wording.</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Ein Entwurf aus dem, was das Modell nicht gefunden hat: Suchen Sie vor dem Absenden jeden Punkt im Vertrag. Der Wortlaut wurde nicht anwaltlich geprüft.</translation>
    </message>
    <message>
        <source>It checks terms of service, privacy policies and data processing agreements, and uses the network only when you download a model. It is free software under the MIT licence.</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Es prüft Nutzungsbedingungen, Datenschutzerklärungen und Auftragsverarbeitungsverträge und nutzt das Netz nur, wenn Sie ein Modell herunterladen. Es ist freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Automatic renewal, refunds and the like are looked for in English text only.</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Nach automatischer Verlängerung, Erstattungen und Ähnlichem wird nur in englischem Text gesucht.</translation>
    </message>
    <message>
        <source>{name} is turning downloads away for now; try again in a few minutes, and it will go on where it stopped.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{name} nimmt zurzeit keine Downloads an. Versuchen Sie es in einigen Minuten erneut; der Download wird an derselben Stelle fortgesetzt.</translation>
    </message>
    <message>
        <source>This network&apos;s proxy does not let ToSGuard reach {name}; ask your administrator, or add a model from a file or a USB stick instead.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Der Proxy dieses Netzwerks lässt ToSGuard nicht auf {name} zugreifen. Fragen Sie Ihre Administration oder fügen Sie ein Modell aus einer Datei oder von einem USB-Stick hinzu.</translation>
    </message>
    <message>
        <source>This installation can&apos;t run a language model, because llama.cpp is missing. To add it, start ToSGuard with “python3 dev.py run --with-llm”.</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Diese Installation kann kein Sprachmodell ausführen, weil llama.cpp fehlt. Um es hinzuzufügen, starten Sie ToSGuard mit „python3 dev.py run --with-llm“.</translation>
    </message>
    <message>
        <source>Reads {languages}, unless the model in use does, and helps the built-in one with doubtful English clauses.</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Liest {languages}, sofern das verwendete Modell es nicht tut, und hilft dem mitgelieferten bei zweifelhaften englischen Klauseln.</translation>
    </message>
    <message>
        <source>Built-in, for other languages</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Mitgeliefert, für andere Sprachen</translation>
    </message>
    <message>
        <source>The models that find the clauses in every check</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Die Modelle, die bei jeder Prüfung die Klauseln finden</translation>
    </message>
    <message>
        <source>{name} exists already. Replace it?</source>
        <extracomment>gui/file_dialogs.py</extracomment>
        <translation>{name} gibt es bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>gui/file_dialogs.py</extracomment>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>ToSGuard is still writing a file or changing the library. Quit before that is done?</source>
        <extracomment>gui/quit_guard.py</extracomment>
        <translation>ToSGuard schreibt noch eine Datei oder ändert die Bibliothek. Beenden, bevor das abgeschlossen ist?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>gui/quit_guard.py</extracomment>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>What you have typed is not saved. Discard it?</source>
        <extracomment>gui/review/careful_form.py</extracomment>
        <translation>Ihre Eingabe ist nicht gespeichert. Verwerfen?</translation>
    </message>
    <message>
        <source>This PDF is a dynamic form (XFA), whose own text was not read; open it in Adobe Reader, print it to a new PDF and check that.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dieses PDF ist ein dynamisches Formular (XFA), dessen eigener Text nicht gelesen wurde; öffnen Sie es in Adobe Reader, drucken Sie es in ein neues PDF und prüfen Sie dieses.</translation>
    </message>
</context>
</TS>
