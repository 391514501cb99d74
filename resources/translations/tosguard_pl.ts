<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>ToSGuard</name>
    <message>
        <source>That is your country.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>To Twój kraj.</translation>
    </message>
    <message>
        <source>Set your country to see whether that is abroad.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Ustaw swój kraj, aby zobaczyć, czy to za granicą.</translation>
    </message>
    <message>
        <source>That is outside your country ({country}).</source>
        <extracomment>core/countries.py</extracomment>
        <translation>To poza Twoim krajem ({country}).</translation>
    </message>
    <message>
        <source>Not all of that is in your country ({country}); see which applies to you.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Nie wszystko to leży w Twoim kraju ({country}); sprawdź, co dotyczy Ciebie.</translation>
    </message>
    <message>
        <source>That is in your country, but may be another part of it, with other courts and laws.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>To w Twoim kraju, ale być może w innej jego części, z innymi sądami i prawem.</translation>
    </message>
    <message>
        <source>That is in your country, but the court may still be far from you.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>To w Twoim kraju, ale sąd i tak może być daleko od Ciebie.</translation>
    </message>
    <message>
        <source>No place was recognised here; read the clause to see whose law it chooses.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Nie rozpoznano tu żadnego miejsca; sprawdź w klauzuli, jakie prawo wskazuje.</translation>
    </message>
    <message>
        <source>Courts chosen: {places}.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Wskazane sądy: {places}.</translation>
    </message>
    <message>
        <source>Law chosen: {places}.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Wskazane prawo: {places}.</translation>
    </message>
    <message>
        <source>No place was recognised here; read the clause to see whose courts it chooses.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Nie rozpoznano tu żadnego miejsca; sprawdź w klauzuli, jakie sądy wskazuje.</translation>
    </message>
    <message>
        <source>About ToSGuard</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>O programie ToSGuard</translation>
    </message>
    <message>
        <source>The work of others</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Prace innych</translation>
    </message>
    <message>
        <source>Licence</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Licencja</translation>
    </message>
    <message>
        <source>It comes with the work of others, under these licences</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Zawiera prace innych, na tych licencjach</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Can I cancel at any time?</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Czy mogę wypowiedzieć umowę?</translation>
    </message>
    <message>
        <source>Can I get a refund?</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Czy dostanę zwrot pieniędzy?</translation>
    </message>
    <message>
        <source>Can they raise the price?</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Czy cena może wzrosnąć?</translation>
    </message>
    <message>
        <source>Type your question</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Wpisz pytanie</translation>
    </message>
    <message>
        <source>Your question about this contract</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Twoje pytanie o tę umowę</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Zapytaj</translation>
    </message>
    <message>
        <source>Waiting for the check to end…</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Oczekiwanie na koniec sprawdzania…</translation>
    </message>
    <message>
        <source>Looking…</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Wyszukiwanie…</translation>
    </message>
    <message>
        <source>For example</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Na przykład</translation>
    </message>
    <message>
        <source>The language model is writing this…</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Model językowy właśnie to pisze…</translation>
    </message>
    <message>
        <source>Findings</source>
        <extracomment>gui/card_list.py</extracomment>
        <translation>Wskazania</translation>
    </message>
    <message numerus="yes">
        <source>Hide {n} borderline clauses</source>
        <extracomment>gui/card_list.py</extracomment>
        <translation>
            <numerusform>Ukryj {n} wątpliwą klauzulę</numerusform>
            <numerusform>Ukryj {n} wątpliwe klauzule</numerusform>
            <numerusform>Ukryj {n} wątpliwych klauzul</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show {n} borderline clauses</source>
        <extracomment>gui/card_list.py</extracomment>
        <translation>
            <numerusform>Pokaż {n} wątpliwą klauzulę</numerusform>
            <numerusform>Pokaż {n} wątpliwe klauzule</numerusform>
            <numerusform>Pokaż {n} wątpliwych klauzul</numerusform>
        </translation>
    </message>
    <message>
        <source>Describe another kind of clause that you care about, and every Thorough check will look for it too. The language model then reads each clause for it, so checks take longer. Quick checks do not use these categories.</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Opisz inny ważny dla Ciebie rodzaj klauzuli, a tryb Dokładny będzie szukać także jego. Model językowy czyta wtedy każdą klauzulę, więc sprawdzanie trwa dłużej. Tryb Szybki nie korzysta z tych kategorii.</translation>
    </message>
    <message>
        <source>Remove your category “{name}”?</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Usunąć Twoją kategorię „{name}”?</translation>
    </message>
    <message>
        <source>Your own categories</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Własne kategorie</translation>
    </message>
    <message>
        <source>Add a category…</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Dodaj kategorię…</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Usuń</translation>
    </message>
    <message numerus="yes">
        <source>{n} examples</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>
            <numerusform>{n} przykład</numerusform>
            <numerusform>{n} przykłady</numerusform>
            <numerusform>{n} przykładów</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no categories of your own yet.</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Nie masz jeszcze własnych kategorii.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Edytuj…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Usuń…</translation>
    </message>
    <message numerus="yes">
        <source>{n} clauses</source>
        <extracomment>gui/category_bar.py</extracomment>
        <translation>
            <numerusform>{n} klauzula</numerusform>
            <numerusform>{n} klauzule</numerusform>
            <numerusform>{n} klauzul</numerusform>
        </translation>
    </message>
    <message>
        <source>Press to show only these.</source>
        <extracomment>gui/category_bar.py</extracomment>
        <translation>Naciśnij, aby pokazać tylko te.</translation>
    </message>
    <message>
        <source>Click to show only these.</source>
        <extracomment>gui/category_bar.py</extracomment>
        <translation>Kliknij, aby pokazać tylko te.</translation>
    </message>
    <message>
        <source>For example: The customer must pay to leave early.</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Na przykład: klient musi zapłacić za wcześniejszą rezygnację.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Which clauses belong to it?</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Które klauzule do niej należą?</translation>
    </message>
    <message>
        <source>Example clauses, one a line (optional)</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Przykładowe klauzule, po jednej w wierszu (opcjonalnie)</translation>
    </message>
    <message>
        <source>For example: Cancellation fee</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Na przykład: Opłata za rezygnację</translation>
    </message>
    <message>
        <source>Edit the category</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Edytuj kategorię</translation>
    </message>
    <message>
        <source>Add a category</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Dodaj kategorię</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Szybki</translation>
    </message>
    <message>
        <source>Thorough</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Dokładny</translation>
    </message>
    <message>
        <source>Balanced</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Wyważona</translation>
    </message>
    <message>
        <source>Miss less</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Mniej przeoczeń</translation>
    </message>
    <message>
        <source>Fewer false alarms</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Mniej fałszywych alarmów</translation>
    </message>
    <message>
        <source>The worst first</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Najpierw najgorsze</translation>
    </message>
    <message>
        <source>As in the contract</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Jak w umowie</translation>
    </message>
    <message>
        <source>Whatever is fastest</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>To, co najszybsze</translation>
    </message>
    <message>
        <source>The processor (CPU)</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Procesor (CPU)</translation>
    </message>
    <message>
        <source>The graphics card (GPU)</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Karta graficzna (GPU)</translation>
    </message>
    <message>
        <source>As the system</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Show in the contract</source>
        <extracomment>gui/citation_card.py</extracomment>
        <translation>Pokaż w umowie</translation>
    </message>
    <message>
        <source>Only one model</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>Tylko jeden model</translation>
    </message>
    <message>
        <source>Only one unreliable model</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>Tylko jeden, zawodny model</translation>
    </message>
    <message>
        <source>Only one untested model</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>Tylko jeden, nietestowany model</translation>
    </message>
    <message>
        <source>one is unreliable</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>jeden jest zawodny</translation>
    </message>
    <message>
        <source>one is untested</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>jeden jest nietestowany</translation>
    </message>
    <message>
        <source>Models agree</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>Modele zgodne</translation>
    </message>
    <message>
        <source>Models disagree</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>Modele niezgodne</translation>
    </message>
    <message>
        <source>Bring two versions of a contract to see what changed</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Otwórz dwie wersje umowy, aby zobaczyć, co się zmieniło</translation>
    </message>
    <message>
        <source>Struck-out words were deleted and underlined words are new.</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Przekreślone słowa usunięto, a podkreślone są nowe.</translation>
    </message>
    <message>
        <source>▼ Worse</source>
        <extracomment>gui/comparing/change_rows.py</extracomment>
        <translation>▼ Gorzej</translation>
    </message>
    <message>
        <source>▲ Better</source>
        <extracomment>gui/comparing/change_rows.py</extracomment>
        <translation>▲ Lepiej</translation>
    </message>
    <message>
        <source>Not judged</source>
        <extracomment>gui/comparing/change_rows.py</extracomment>
        <translation>Bez oceny</translation>
    </message>
    <message>
        <source>Before: {old}. Now: {new}.</source>
        <extracomment>gui/comparing/change_rows.py</extracomment>
        <translation>Wcześniej: {old}. Teraz: {new}.</translation>
    </message>
    <message>
        <source>Swap old and new</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Zamień starą z nową</translation>
    </message>
    <message>
        <source>Do not rely on this comparison alone</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Nie polegaj wyłącznie na tym porównaniu</translation>
    </message>
    <message>
        <source>Changes</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Zmiany</translation>
    </message>
    <message>
        <source>Previous change</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Poprzednia zmiana</translation>
    </message>
    <message>
        <source>Next change</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Następna zmiana</translation>
    </message>
    <message>
        <source>A result has changed</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Zmienił się wynik</translation>
    </message>
    <message>
        <source>Change {number:,} of {count:,}</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Zmiana {number:,} z {count:,}</translation>
    </message>
    <message numerus="yes">
        <source>These are {n} files; bring two, the old and the new version.</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>
            <numerusform>To {n} plik; potrzebne są dwa: stara i nowa wersja.</numerusform>
            <numerusform>To {n} pliki; potrzebne są dwa: stara i nowa wersja.</numerusform>
            <numerusform>To {n} plików; potrzebne są dwa: stara i nowa wersja.</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing…</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Porównywanie…</translation>
    </message>
    <message>
        <source>Read it yourself: it may still matter.</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Przeczytaj samodzielnie: to nadal może mieć znaczenie.</translation>
    </message>
    <message>
        <source>The versions were not compared.</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Wersji nie porównano.</translation>
    </message>
    <message>
        <source>Old version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Stara wersja</translation>
    </message>
    <message>
        <source>Drop the old version here</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Upuść tutaj starą wersję</translation>
    </message>
    <message>
        <source>Text of the old version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Tekst starej wersji</translation>
    </message>
    <message>
        <source>Open the old version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Otwórz starą wersję</translation>
    </message>
    <message>
        <source>Paste the old version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Wklej starą wersję</translation>
    </message>
    <message>
        <source>Change the old version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Zmień starą wersję</translation>
    </message>
    <message>
        <source>New version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Nowa wersja</translation>
    </message>
    <message>
        <source>Drop the new version here</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Upuść tutaj nową wersję</translation>
    </message>
    <message>
        <source>Text of the new version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Tekst nowej wersji</translation>
    </message>
    <message>
        <source>Open the new version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Otwórz nową wersję</translation>
    </message>
    <message>
        <source>Paste the new version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Wklej nową wersję</translation>
    </message>
    <message>
        <source>Change the new version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Zmień nową wersję</translation>
    </message>
    <message>
        <source>Change…</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Zmień…</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Otwórz…</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>There was no text to compare; select the terms, copy them, and paste again.</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Nie było tekstu do porównania; zaznacz regulamin, skopiuj go i wklej ponownie.</translation>
    </message>
    <message>
        <source>The document</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Show the contract as</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Pokaż umowę jako</translation>
    </message>
    <message>
        <source>Add as a finding…</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Dodaj jako wskazanie…</translation>
    </message>
    <message>
        <source>Add the selection as a finding (A)</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Dodaj zaznaczenie jako wskazanie (A)</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>Original pages</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Oryginalne strony</translation>
    </message>
    <message>
        <source>Open contracts</source>
        <extracomment>gui/contract_tabs.py</extracomment>
        <translation>Otwórz umowy</translation>
    </message>
    <message>
        <source>Close {name}</source>
        <extracomment>gui/contract_tabs.py</extracomment>
        <translation>Zamknij: {name}</translation>
    </message>
    <message>
        <source>Where a clause chooses a court or a law, its card then says whether that is abroad for you. The legal notes describe EU law, wherever you live. Your choice stays on this computer.</source>
        <extracomment>gui/country_form.py</extracomment>
        <translation>Gdy klauzula wskazuje sąd lub prawo, jej karta powie, czy to dla Ciebie zagranica. Uwagi prawne opisują prawo UE, niezależnie od tego, gdzie mieszkasz. Twój wybór zostaje na tym komputerze.</translation>
    </message>
    <message>
        <source>Not set</source>
        <extracomment>gui/country_form.py</extracomment>
        <translation>Nie ustawiono</translation>
    </message>
    <message>
        <source>Your country</source>
        <extracomment>gui/country_form.py</extracomment>
        <translation>Twój kraj</translation>
    </message>
    <message>
        <source>The country you live in</source>
        <extracomment>gui/country_form.py</extracomment>
        <translation>Kraj, w którym mieszkasz</translation>
    </message>
    <message>
        <source>ToSGuard will be in this language the next time you start it.</source>
        <extracomment>gui/desk.py</extracomment>
        <translation>ToSGuard będzie w tym języku od następnego uruchomienia.</translation>
    </message>
    <message>
        <source>There was no text to check; select it, copy it, and paste again.</source>
        <extracomment>gui/desk.py</extracomment>
        <translation>Nie było tekstu do sprawdzenia; zaznacz go, skopiuj i wklej ponownie.</translation>
    </message>
    <message>
        <source>This is the standard explanation.</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>To standardowe objaśnienie.</translation>
    </message>
    <message>
        <source>Starting the language model…</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Uruchamianie modelu językowego…</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Zatrzymaj</translation>
    </message>
    <message>
        <source>Written by the language model {explained_by}, which can be wrong.</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Napisane przez model językowy {explained_by}, który może się mylić.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Zatrzymano.</translation>
    </message>
    <message>
        <source>What the language model wrote did not pass the checks.</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Tekst modelu językowego nie przeszedł kontroli.</translation>
    </message>
    <message>
        <source>Explain this clause</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Objaśnij tę klauzulę</translation>
    </message>
    <message>
        <source>What it shows may be incomplete. Check the document again, and restart ToSGuard if this comes back.</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>To, co widać, może być niepełne. Sprawdź dokument ponownie, a jeśli błąd wróci, uruchom ToSGuard od nowa.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Coś poszło nie tak</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Szczegóły</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Kopiuj szczegóły</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Skopiowano</translation>
    </message>
    <message>
        <source>ToSGuard met an unexpected fault</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>W ToSGuard wystąpił nieoczekiwany błąd</translation>
    </message>
    <message>
        <source>These details hold no text of your documents and no file names.</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Te szczegóły nie zawierają tekstu Twoich dokumentów ani nazw plików.</translation>
    </message>
    <message>
        <source>{format} files</source>
        <extracomment>gui/file_dialogs.py</extracomment>
        <translation>Pliki {format}</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>gui/file_dialogs.py</extracomment>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Find…</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>Znajdź…</translation>
    </message>
    <message>
        <source>Find in the contract</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>Znajdź w umowie</translation>
    </message>
    <message>
        <source>Previous match</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>Poprzednie trafienie</translation>
    </message>
    <message>
        <source>Next match</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>Następne trafienie</translation>
    </message>
    <message numerus="yes">
        <source>{n} found</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>
            <numerusform>Znaleziono: {n}</numerusform>
            <numerusform>Znaleziono: {n}</numerusform>
            <numerusform>Znaleziono: {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>Nie znaleziono</translation>
    </message>
    <message>
        <source>No clause was flagged. A model can miss some, so ask about what matters to you.</source>
        <extracomment>gui/findings_pane.py</extracomment>
        <translation>Nie oznaczono żadnej klauzuli. Model może coś przeoczyć, więc zapytaj o to, co jest dla Ciebie ważne.</translation>
    </message>
    <message>
        <source>This list is empty, but because of the warning above that is no reassurance.</source>
        <extracomment>gui/findings_pane.py</extracomment>
        <translation>Lista jest pusta, ale ze względu na ostrzeżenie powyżej to nie powód do spokoju.</translation>
    </message>
    <message>
        <source>The quote was copied.</source>
        <extracomment>gui/findings_pane.py</extracomment>
        <translation>Skopiowano cytat.</translation>
    </message>
    <message>
        <source>Nothing stands here, which does not prove that the contract is fair.</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Nie ma tu żadnego wskazania, co nie dowodzi, że umowa jest uczciwa.</translation>
    </message>
    <message>
        <source>A policy or an agreement is not searched for unfair clauses. Open it to read more.</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>W polityce prywatności ani w umowie powierzenia nie szuka się nieuczciwych klauzul. Otwórz dokument, aby przeczytać więcej.</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Potwierdzone</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Niezweryfikowane</translation>
    </message>
    <message numerus="yes">
        <source>{n} findings. Click one, or press Enter, to read it in place.</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>
            <numerusform>{n} wskazanie. Kliknij je lub naciśnij Enter, aby przeczytać je w tekście.</numerusform>
            <numerusform>{n} wskazania. Kliknij jedno lub naciśnij Enter, aby przeczytać je w tekście.</numerusform>
            <numerusform>{n} wskazań. Kliknij jedno lub naciśnij Enter, aby przeczytać je w tekście.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clauses of the chosen cell</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Klauzule z wybranej komórki</translation>
    </message>
    <message>
        <source>No verdict: see the warning.</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Brak oceny: zobacz ostrzeżenie.</translation>
    </message>
    <message>
        <source>All categories</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Wszystkie kategorie</translation>
    </message>
    <message>
        <source>⚠ Warning · {title}</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>⚠ Ostrzeżenie · {title}</translation>
    </message>
    <message>
        <source>Open the document</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Otwórz dokument</translation>
    </message>
    <message>
        <source>Not searched for unfair clauses</source>
        <extracomment>gui/folders/heat_map.py</extracomment>
        <translation>Nie szukano nieuczciwych klauzul</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>gui/folders/heat_map.py</extracomment>
        <translation>Razem</translation>
    </message>
    <message>
        <source>Findings by category</source>
        <extracomment>gui/folders/heat_map.py</extracomment>
        <translation>Wskazania według kategorii</translation>
    </message>
    <message>
        <source>Enter goes to a cell&apos;s clauses. Space sorts by its column.</source>
        <extracomment>gui/folders/heat_map.py</extracomment>
        <translation>Enter przechodzi do klauzul komórki. Spacja sortuje według jej kolumny.</translation>
    </message>
    <message>
        <source>Not checked reliably, so there may be more</source>
        <extracomment>gui/folders/heat_map.py</extracomment>
        <translation>Nie sprawdzono wiarygodnie, więc może być ich więcej</translation>
    </message>
    <message>
        <source>The whole library</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Cała biblioteka</translation>
    </message>
    <message>
        <source>Drop a folder of contracts on this window. Each is checked and kept in the library on this computer.</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Upuść folder z umowami na to okno. Każda zostanie sprawdzona i zachowana w bibliotece na tym komputerze.</translation>
    </message>
    <message>
        <source>Each contract appears here as soon as it is checked.</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Każda umowa pojawi się tutaj zaraz po sprawdzeniu.</translation>
    </message>
    <message>
        <source>Findings that nobody has dismissed; a longer contract tends to have more. ⚠, + and ? mean that the check was not reliable, and – marks a policy or an agreement.</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Wskazania, których nikt nie odrzucił; dłuższa umowa ma ich zwykle więcej. ⚠, + i ? oznaczają, że sprawdzenie nie było wiarygodne, a – oznacza politykę prywatności lub umowę powierzenia.</translation>
    </message>
    <message>
        <source>Company</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Document</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>By company</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Według firmy</translation>
    </message>
    <message>
        <source>By document</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Według dokumentu</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Odczytywanie biblioteki…</translation>
    </message>
    <message>
        <source>Choose the documents to show</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Wybierz dokumenty do pokazania</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>Check a folder…</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Sprawdź folder…</translation>
    </message>
    <message>
        <source>Check a folder</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Sprawdź folder</translation>
    </message>
    <message>
        <source>Showing: {name} ▾</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Widok: {name} ▾</translation>
    </message>
    <message>
        <source>Chosen documents</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Wybrane dokumenty</translation>
    </message>
    <message numerus="yes">
        <source>({n} still to check)</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>
            <numerusform>(do sprawdzenia: {n})</numerusform>
            <numerusform>(do sprawdzenia: {n})</numerusform>
            <numerusform>(do sprawdzenia: {n})</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Try these again</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>Ponów dla tych plików</translation>
    </message>
    <message>
        <source>Files that could not be checked</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>Pliki, których nie udało się sprawdzić</translation>
    </message>
    <message numerus="yes">
        <source>Stopped with {n} files still to check.</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>
            <numerusform>Zatrzymano; do sprawdzenia został {n} plik.</numerusform>
            <numerusform>Zatrzymano; do sprawdzenia zostały {n} pliki.</numerusform>
            <numerusform>Zatrzymano; do sprawdzenia zostało {n} plików.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} files could not be checked</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>
            <numerusform>Nie udało się sprawdzić {n} pliku</numerusform>
            <numerusform>Nie udało się sprawdzić {n} plików</numerusform>
            <numerusform>Nie udało się sprawdzić {n} plików</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through the folder…</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>Przeglądanie folderu…</translation>
    </message>
    <message>
        <source>A folder is still being checked; let it finish or cancel it, then try again.</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>Trwa jeszcze sprawdzanie folderu; poczekaj na koniec lub anuluj, a potem spróbuj ponownie.</translation>
    </message>
    <message numerus="yes">
        <source>{n} documents</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>
            <numerusform>{n} dokument</numerusform>
            <numerusform>{n} dokumenty</numerusform>
            <numerusform>{n} dokumentów</numerusform>
        </translation>
    </message>
    <message>
        <source>Policies and agreements, which are not searched for unfair clauses: {others:,}.</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>Polityki prywatności i umowy powierzenia, w których nie szuka się nieuczciwych klauzul: {others:,}.</translation>
    </message>
    <message numerus="yes">
        <source>in {n} documents</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>
            <numerusform>w {n} dokumencie</numerusform>
            <numerusform>w {n} dokumentach</numerusform>
            <numerusform>w {n} dokumentach</numerusform>
        </translation>
    </message>
    <message>
        <source>No finding stands {among}, which does not prove that any contract is fair.</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>Nie ma żadnego wskazania {among}, co nie dowodzi, że którakolwiek umowa jest uczciwa.</translation>
    </message>
    <message>
        <source>No verdict: {doubt}.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Brak oceny: {doubt}.</translation>
    </message>
    <message>
        <source>Check a whole folder, and see who is worst</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>Sprawdź cały folder i zobacz, kto wypada najgorzej</translation>
    </message>
    <message>
        <source>Choose one to see its result.</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>Wybierz dokument, aby zobaczyć jego wynik.</translation>
    </message>
    <message numerus="yes">
        <source>{n} files not checked</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>
            <numerusform>{n} niesprawdzony plik</numerusform>
            <numerusform>{n} niesprawdzone pliki</numerusform>
            <numerusform>{n} niesprawdzonych plików</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} documents with a warning</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>
            <numerusform>{n} dokument z ostrzeżeniem</numerusform>
            <numerusform>{n} dokumenty z ostrzeżeniem</numerusform>
            <numerusform>{n} dokumentów z ostrzeżeniem</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} findings</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>
            <numerusform>{n} wskazanie</numerusform>
            <numerusform>{n} wskazania</numerusform>
            <numerusform>{n} wskazań</numerusform>
        </translation>
    </message>
    <message>
        <source>{found}, and there may be more: {doubt}.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>{found}, a może być ich więcej: {doubt}.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>gui/form.py</extracomment>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Takes seconds, with the model that comes with ToSGuard.</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Trwa kilka sekund, z modelem dołączonym do ToSGuard.</translation>
    </message>
    <message>
        <source>Takes minutes: a language model adds a second opinion and explains each clause.</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Trwa kilka minut: model językowy dodaje drugą opinię i objaśnia każdą klauzulę.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Mapa cieplna</translation>
    </message>
    <message>
        <source>Comparison</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Porównanie</translation>
    </message>
    <message>
        <source>Library</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Biblioteka</translation>
    </message>
    <message>
        <source>+ New</source>
        <extracomment>gui/header.py</extracomment>
        <translation>+ Nowa</translation>
    </message>
    <message>
        <source>Check another contract</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Sprawdź inną umowę</translation>
    </message>
    <message>
        <source>Kind of check</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Tryb sprawdzania</translation>
    </message>
    <message>
        <source>Save ▾</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Zapisz ▾</translation>
    </message>
    <message>
        <source>Save the report</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Zapisz raport</translation>
    </message>
    <message>
        <source>Menu ▾</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Menu ▾</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Your own checklist</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Własna lista kontrolna</translation>
    </message>
    <message>
        <source>Terms of service</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Regulamin</translation>
    </message>
    <message>
        <source>Privacy policy</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Polityka prywatności</translation>
    </message>
    <message>
        <source>Data processing agreement</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Umowa powierzenia przetwarzania danych</translation>
    </message>
    <message>
        <source>Both terms and a privacy policy</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Regulamin i polityka prywatności</translation>
    </message>
    <message>
        <source>Check this document as</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Sprawdź ten dokument jako</translation>
    </message>
    <message>
        <source>Against your own checklist…</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Według własnej listy kontrolnej…</translation>
    </message>
    <message>
        <source>Looks like: {name}</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Rozpoznano: {name}</translation>
    </message>
    <message>
        <source>Checked as: {name}</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Sprawdzono jako: {name}</translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>If that is wrong, choose another kind (Ctrl+I).</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Jeśli to błąd, wybierz inny rodzaj (Ctrl+I).</translation>
    </message>
    <message>
        <source>The language model {model} came with ToSGuard, in {folder}. It gives a second opinion in a Thorough check. Copy it to this computer now?</source>
        <extracomment>gui/kit_offer.py</extracomment>
        <translation>Do ToSGuard dołączono model językowy {model}, w {folder}. W trybie Dokładnym daje on drugą opinię. Skopiować go teraz na ten komputer?</translation>
    </message>
    <message>
        <source>Add the model</source>
        <extracomment>gui/kit_offer.py</extracomment>
        <translation>Dodaj model</translation>
    </message>
    <message>
        <source>The import differs from your work here. Yours stays in effect until you choose.</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Import różni się od Twojej pracy tutaj. Twoja wersja obowiązuje, dopóki nie wybierzesz.</translation>
    </message>
    <message>
        <source>To decide</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Do rozstrzygnięcia</translation>
    </message>
    <message>
        <source>Kept yours</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Zachowano Twoje</translation>
    </message>
    <message>
        <source>Took theirs</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Przyjęto importowane</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Konflikty</translation>
    </message>
    <message>
        <source>Yours</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Twoje</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Zachowaj moje</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Importowane</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Przyjmij importowane</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>gui/library/details_form.py</extracomment>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>Tags, with commas between them</source>
        <extracomment>gui/library/details_form.py</extracomment>
        <translation>Etykiety, oddzielone przecinkami</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>gui/library/details_form.py</extracomment>
        <translation>Notatki</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Plik</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Weryfikacja</translation>
    </message>
    <message>
        <source>Tags</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Etykiety</translation>
    </message>
    <message>
        <source>Checked</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Sprawdzono</translation>
    </message>
    <message>
        <source>Found in</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Znaleziono w</translation>
    </message>
    <message>
        <source>No verdict</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Brak oceny</translation>
    </message>
    <message>
        <source>Findings: {count}</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Wskazania: {count}</translation>
    </message>
    <message>
        <source>Documents in the library</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Dokumenty w bibliotece</translation>
    </message>
    <message>
        <source>The library is still at work; let it finish, then try again.</source>
        <extracomment>gui/library/errands.py</extracomment>
        <translation>Biblioteka jeszcze pracuje; poczekaj na koniec i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <extracomment>gui/library/errands.py</extracomment>
        <translation>Zatrzymano przed końcem.</translation>
    </message>
    <message>
        <source>Partly reviewed</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Częściowo zweryfikowane</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Zweryfikowane</translation>
    </message>
    <message>
        <source>Nothing flagged</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Nic nie oznaczono</translation>
    </message>
    <message>
        <source>Processing agreement</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Umowa powierzenia</translation>
    </message>
    <message>
        <source>Newest first</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Od najnowszych</translation>
    </message>
    <message>
        <source>By title</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Według tytułu</translation>
    </message>
    <message>
        <source>Filter by category</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Filtruj według kategorii</translation>
    </message>
    <message>
        <source>Any category</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Każda kategoria</translation>
    </message>
    <message>
        <source>Category</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Kategoria</translation>
    </message>
    <message>
        <source>Filter by company</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Filtruj według firmy</translation>
    </message>
    <message>
        <source>Any company</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Każda firma</translation>
    </message>
    <message>
        <source>Filter by review state</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Filtruj według stanu weryfikacji</translation>
    </message>
    <message>
        <source>Any review state</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Każdy stan</translation>
    </message>
    <message>
        <source>Filter by kind</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Filtruj według rodzaju</translation>
    </message>
    <message>
        <source>Any kind</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Każdy rodzaj</translation>
    </message>
    <message>
        <source>Filter by tag</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Filtruj według etykiety</translation>
    </message>
    <message>
        <source>Any tag</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Każda etykieta</translation>
    </message>
    <message>
        <source>Tag</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Etykieta</translation>
    </message>
    <message>
        <source>Search the library</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Przeszukaj bibliotekę</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Kolejność</translation>
    </message>
    <message>
        <source>Search all contracts: words, or &quot;a phrase&quot;</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Szukaj we wszystkich umowach: słowa lub &quot;fraza&quot;</translation>
    </message>
    <message>
        <source>The library is empty. Check a contract and choose Keep in the library, drop a folder on this window, or import a colleague&apos;s export.</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Biblioteka jest pusta. Sprawdź umowę i wybierz „Zachowaj w bibliotece”, upuść folder na to okno albo zaimportuj eksport od współpracownika.</translation>
    </message>
    <message>
        <source>No document matches. A search finds whole words, and needs all of them.</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Żaden dokument nie pasuje. Wyszukiwanie znajduje całe słowa i wymaga wszystkich.</translation>
    </message>
    <message>
        <source>A damaged library was set aside as {path}; import it to rescue what can be read.</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Uszkodzoną bibliotekę odłożono jako {path}; zaimportuj ją, aby odzyskać to, co da się odczytać.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Poprzednia strona</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Następna strona</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>The library could not be read.</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Nie udało się odczytać biblioteki.</translation>
    </message>
    <message numerus="yes">
        <source>Resolve {n} conflicts…</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>
            <numerusform>Rozwiąż {n} konflikt…</numerusform>
            <numerusform>Rozwiąż {n} konflikty…</numerusform>
            <numerusform>Rozwiąż {n} konfliktów…</numerusform>
        </translation>
    </message>
    <message>
        <source>Import into the library</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Importuj do biblioteki</translation>
    </message>
    <message>
        <source>Import…</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Importuj…</translation>
    </message>
    <message numerus="yes">
        <source>{n} documents found</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>
            <numerusform>Znaleziono {n} dokument</numerusform>
            <numerusform>Znaleziono {n} dokumenty</numerusform>
            <numerusform>Znaleziono {n} dokumentów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} documents in the library</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>
            <numerusform>{n} dokument w bibliotece</numerusform>
            <numerusform>{n} dokumenty w bibliotece</numerusform>
            <numerusform>{n} dokumentów w bibliotece</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing…</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Importowanie…</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>ToSGuard libraries</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Biblioteki ToSGuard</translation>
    </message>
    <message>
        <source>For the whole list:</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Dla całej listy:</translation>
    </message>
    <message>
        <source>Check {what} again, with the models and settings that are chosen now? The model&apos;s findings are replaced, and every review is kept.</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Sprawdzić ponownie {what} z wybranymi teraz modelami i ustawieniami? Wskazania modelu zostaną zastąpione, a każda weryfikacja zachowana.</translation>
    </message>
    <message>
        <source>Delete {what} from the library, with all reviews and notes? This can&apos;t be undone. Your own files stay where they are.</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Usunąć {what} z biblioteki wraz ze wszystkimi weryfikacjami i notatkami? Nie można tego cofnąć. Twoje pliki zostaną na miejscu.</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Compare</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Porównaj</translation>
    </message>
    <message>
        <source>&amp;Title, company, tags and notes…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>&amp;Tytuł, firma, etykiety i notatki…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>&amp;Usuń…</translation>
    </message>
    <message>
        <source>More ▾</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Więcej ▾</translation>
    </message>
    <message>
        <source>Which version is the old one is a guess; swap them if it is wrong.</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>To, która wersja jest stara, to domysł; zamień je, jeśli jest błędny.</translation>
    </message>
    <message>
        <source>Checking again…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Ponowne sprawdzanie…</translation>
    </message>
    <message>
        <source>Check again</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Sprawdź ponownie</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Usuwanie…</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Compare two selected documents</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Porównaj dwa zaznaczone dokumenty</translation>
    </message>
    <message>
        <source>More to do with these documents</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Więcej działań dla tych dokumentów</translation>
    </message>
    <message>
        <source>These documents</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Te dokumenty</translation>
    </message>
    <message numerus="yes">
        <source>{n} selected</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>
            <numerusform>Zaznaczono: {n}</numerusform>
            <numerusform>Zaznaczono: {n}</numerusform>
            <numerusform>Zaznaczono: {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Eksportowanie…</translation>
    </message>
    <message>
        <source>Check &amp;again…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>&amp;Sprawdź ponownie…</translation>
    </message>
    <message>
        <source>&amp;Export for a colleague…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>&amp;Eksportuj dla współpracownika…</translation>
    </message>
    <message>
        <source>Export the &amp;reviews for training…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Eksportuj &amp;weryfikacje do trenowania…</translation>
    </message>
    <message>
        <source>Open &amp;contracts</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Otwarte &amp;umowy</translation>
    </message>
    <message>
        <source>&amp;Reading</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Czytanie</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>U&amp;stawienia</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Nowa</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Otwórz…</translation>
    </message>
    <message>
        <source>&amp;Paste and check</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Wk&amp;lej i sprawdź</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Biblioteka</translation>
    </message>
    <message>
        <source>Check a &amp;folder…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Sprawdź &amp;folder…</translation>
    </message>
    <message>
        <source>H&amp;eat map</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>M&amp;apa cieplna</translation>
    </message>
    <message>
        <source>Compare &amp;two versions…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Porównaj &amp;dwie wersje…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Modele…</translation>
    </message>
    <message>
        <source>&amp;Your own categories…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Własne &amp;kategorie…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Pomoc</translation>
    </message>
    <message>
        <source>&amp;About ToSGuard</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>O p&amp;rogramie ToSGuard</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Zakończ</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Następna</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Poprzednia</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Sprawdź ponownie</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Zamknij</translation>
    </message>
    <message>
        <source>&amp;Next card</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Następna karta</translation>
    </message>
    <message>
        <source>&amp;Previous card</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Poprzednia karta</translation>
    </message>
    <message>
        <source>Next l&amp;ist</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Następna &amp;lista</translation>
    </message>
    <message>
        <source>&amp;Copy the card or the selection</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Kopiuj kartę lub zaznaczenie</translation>
    </message>
    <message>
        <source>&amp;Ask about this contract</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Z&amp;apytaj o tę umowę</translation>
    </message>
    <message>
        <source>Check as another &amp;kind of document…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Sprawdź jako inny &amp;rodzaj dokumentu…</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Znajdź</translation>
    </message>
    <message>
        <source>Find next</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Znajdź następne</translation>
    </message>
    <message>
        <source>Find previous</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Znajdź poprzednie</translation>
    </message>
    <message>
        <source>&amp;Text or original pages</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Tekst lub oryginalne strony</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Po&amp;większ</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Po&amp;mniejsz</translation>
    </message>
    <message>
        <source>&amp;Quick or Thorough</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Szybki lub Dokładny</translation>
    </message>
    <message>
        <source>&amp;Sensitivity</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Czułość</translation>
    </message>
    <message>
        <source>&amp;Order of the findings</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Kolejność wskazań</translation>
    </message>
    <message>
        <source>Your &amp;country…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Twój kraj…</translation>
    </message>
    <message>
        <source>&amp;Run the models on</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Urządzenie dla modeli</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Wygląd</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Język (Language)</translation>
    </message>
    <message>
        <source>The manual</source>
        <extracomment>gui/manual_view.py</extracomment>
        <translation>Podręcznik</translation>
    </message>
    <message>
        <source>This page of the manual can&apos;t be read; install ToSGuard again.</source>
        <extracomment>gui/manual_view.py</extracomment>
        <translation>Tej strony podręcznika nie można odczytać; zainstaluj ToSGuard ponownie.</translation>
    </message>
    <message>
        <source>That link leads to a file in ToSGuard&apos;s source code.</source>
        <extracomment>gui/manual_view.py</extracomment>
        <translation>Ten odnośnik prowadzi do pliku w kodzie źródłowym ToSGuard.</translation>
    </message>
    <message>
        <source>ToSGuard opens no web pages. The address was copied for your browser.</source>
        <extracomment>gui/manual_view.py</extracomment>
        <translation>ToSGuard nie otwiera stron internetowych. Adres skopiowano dla Twojej przeglądarki.</translation>
    </message>
    <message>
        <source>ToSGuard help</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Pomoc ToSGuard (po angielsku)</translation>
    </message>
    <message>
        <source>Contents</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Spis treści</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>‹ Wstecz</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Znajdź na tej stronie</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Find</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Znajdź</translation>
    </message>
    <message>
        <source>Find on this page…</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Znajdź na tej stronie…</translation>
    </message>
    <message>
        <source>These words are not on this page.</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Tych słów nie ma na tej stronie.</translation>
    </message>
    <message>
        <source>Page {page}</source>
        <extracomment>gui/marks.py</extracomment>
        <translation>Strona {page}</translation>
    </message>
    <message>
        <source>Borderline</source>
        <extracomment>gui/marks.py</extracomment>
        <translation>Wątpliwe</translation>
    </message>
    <message>
        <source>This describes EU law: {cited}</source>
        <extracomment>gui/marks.py</extracomment>
        <translation>Dotyczy prawa UE: {cited}</translation>
    </message>
    <message>
        <source>The law: {cited}</source>
        <extracomment>gui/marks.py</extracomment>
        <translation>Podstawa prawna: {cited}</translation>
    </message>
    <message>
        <source>The download was stopped. What had arrived is kept, to resume from.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Pobieranie zatrzymano. To, co już pobrano, zostaje, aby można było wznowić.</translation>
    </message>
    <message>
        <source>Testing {name} on a few example clauses…</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Testowanie {name} na kilku przykładowych klauzulach…</translation>
    </message>
    <message>
        <source>The test was stopped. You can still use {name}.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Test zatrzymano. Nadal możesz używać {name}.</translation>
    </message>
    <message>
        <source>On the other computer, choose “Add from a folder” and pick that folder.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Na drugim komputerze wybierz „Dodaj z folderu lub pendrive&apos;a” i wskaż ten folder.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Anulowano.</translation>
    </message>
    <message>
        <source>Downloading {name}…</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Pobieranie {name}…</translation>
    </message>
    <message>
        <source>Copying {name}…</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Kopiowanie {name}…</translation>
    </message>
    <message>
        <source>Verifying {name}…</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Sprawdzanie integralności {name}…</translation>
    </message>
    <message>
        <source>Removing {name}…</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Usuwanie {name}…</translation>
    </message>
    <message>
        <source>{name} was added, and now finds the clauses.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Dodano {name}; teraz to on wyszukuje klauzule.</translation>
    </message>
    <message>
        <source>{name} was removed.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Usunięto {name}.</translation>
    </message>
    <message>
        <source>{name} was copied to {folder}.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Skopiowano {name} do {folder}.</translation>
    </message>
    <message>
        <source>A Thorough check needs a language model: one large file that lets this computer give a second opinion, explain clauses and answer questions. Choose one below, or add a .gguf file that you were given. Your contracts still never leave this computer.</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Tryb Dokładny wymaga modelu językowego: jednego dużego pliku, dzięki któremu ten komputer daje drugą opinię, objaśnia klauzule i odpowiada na pytania. Wybierz model poniżej lub dodaj otrzymany plik .gguf. Twoje umowy nadal nigdy nie opuszczają tego komputera.</translation>
    </message>
    <message>
        <source>Delete {name} from this computer? To use it again you must add it again.</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Usunąć {name} z tego komputera? Aby znów go użyć, trzeba będzie dodać go ponownie.</translation>
    </message>
    <message>
        <source>{download_size} to download · needs {memory} of memory · {licence} licence</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>{download_size} do pobrania · wymaga {memory} pamięci · licencja {licence}</translation>
    </message>
    <message>
        <source>Models</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Modele</translation>
    </message>
    <message>
        <source>Add a language model</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Dodaj model językowy</translation>
    </message>
    <message>
        <source>Choose the folder with the model</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Wybierz folder z modelem</translation>
    </message>
    <message>
        <source>Copy the model to</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Skopiuj model do</translation>
    </message>
    <message>
        <source>Starting…</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Uruchamianie…</translation>
    </message>
    <message>
        <source>Language models on this computer</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Modele językowe na tym komputerze</translation>
    </message>
    <message>
        <source>Language models in the offline kit</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Modele językowe w zestawie offline</translation>
    </message>
    <message>
        <source>Language models to download from huggingface.co</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Modele językowe do pobrania z huggingface.co</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>{size} na dysku</translation>
    </message>
    <message>
        <source>needs {size} of memory</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>wymaga {size} pamięci</translation>
    </message>
    <message>
        <source>Verify</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Sprawdź plik</translation>
    </message>
    <message>
        <source>Copy for another computer…</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Kopiuj na inny komputer…</translation>
    </message>
    <message>
        <source>Built-in</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Wbudowany</translation>
    </message>
    <message>
        <source>Run the models on</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Urządzenie dla modeli</translation>
    </message>
    <message>
        <source>Use this model</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Użyj tego modelu</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Przetestuj</translation>
    </message>
    <message>
        <source>✓ In use</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>✓ W użyciu</translation>
    </message>
    <message>
        <source>In {parent}</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>W {parent}</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Dodaj z pliku…</translation>
    </message>
    <message>
        <source>Add from a folder or USB stick…</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Dodaj z folderu lub pendrive&apos;a…</translation>
    </message>
    <message>
        <source>Language models</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Modele językowe</translation>
    </message>
    <message>
        <source>Not tested yet.</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Jeszcze nietestowany.</translation>
    </message>
    <message>
        <source>Download</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Pobierz</translation>
    </message>
    <message>
        <source>What you can do</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Co możesz zrobić</translation>
    </message>
    <message>
        <source>Copy quote</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Kopiuj cytat</translation>
    </message>
    <message>
        <source>Review…</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Weryfikuj…</translation>
    </message>
    <message>
        <source>Confirm or dismiss the findings</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Potwierdź lub odrzuć wskazania</translation>
    </message>
    <message>
        <source>The model did not flag this</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Model tego nie oznaczył</translation>
    </message>
    <message>
        <source>Why it matters</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Dlaczego to ważne</translation>
    </message>
    <message>
        <source>Change country…</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Zmień kraj…</translation>
    </message>
    <message>
        <source>Set your country…</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Ustaw swój kraj…</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Co jest nie tak</translation>
    </message>
    <message>
        <source>Flags only what the model is surest of, and misses more.</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Oznacza tylko to, czego model jest najpewniejszy, i więcej pomija.</translation>
    </message>
    <message>
        <source>Weighs missed clauses and false alarms alike.</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Jednakowo waży przeoczone klauzule i fałszywe alarmy.</translation>
    </message>
    <message>
        <source>Flags more clauses, and more of them are false alarms.</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Oznacza więcej klauzul, w tym więcej fałszywych alarmów.</translation>
    </message>
    <message>
        <source>Only borderline: {names}.</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Tylko wątpliwe: {names}.</translation>
    </message>
    <message>
        <source>Do not rely on this result alone</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Nie polegaj wyłącznie na tym wyniku</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Czułość</translation>
    </message>
    <message>
        <source>{pages} not read</source>
        <extracomment>gui/page_margin.py</extracomment>
        <translation>{pages}: nie odczytano</translation>
    </message>
    <message>
        <source>Page {page} scanned</source>
        <extracomment>gui/page_margin.py</extracomment>
        <translation>Strona {page} ze skanu</translation>
    </message>
    <message>
        <source>Loading…</source>
        <extracomment>gui/pages_view.py</extracomment>
        <translation>Wczytywanie…</translation>
    </message>
    <message>
        <source>This file has changed since it was checked; open it again.</source>
        <extracomment>gui/pages_view.py</extracomment>
        <translation>Ten plik zmienił się od czasu sprawdzenia; otwórz go ponownie.</translation>
    </message>
    <message>
        <source>Paste the text here, or drop a file</source>
        <extracomment>gui/paste_box.py</extracomment>
        <translation>Wklej tutaj tekst lub upuść plik</translation>
    </message>
    <message>
        <source>PDF, Word, a saved web page, an email, plain text or a photo</source>
        <extracomment>gui/paste_box.py</extracomment>
        <translation>PDF, Word, zapisana strona internetowa, e-mail, zwykły tekst lub zdjęcie</translation>
    </message>
    <message>
        <source>This PDF is locked. Type its password, which will not be stored.</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Ten PDF jest zablokowany. Wpisz hasło; nie zostanie ono zapisane.</translation>
    </message>
    <message>
        <source>That password did not open it. Check it and try again.</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>To hasło go nie otworzyło. Sprawdź je i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Password</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Hasło</translation>
    </message>
    <message>
        <source>Models…</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Modele…</translation>
    </message>
    <message>
        <source>Choose another contract</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Wybierz inną umowę</translation>
    </message>
    <message>
        <source>Password needed</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Potrzebne hasło</translation>
    </message>
    <message>
        <source>Unlock</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Odblokuj</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Spróbuj ponownie</translation>
    </message>
    <message>
        <source>This was not checked</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Tego nie sprawdzono</translation>
    </message>
    <message>
        <source>Checking…</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Sprawdzanie…</translation>
    </message>
    <message>
        <source>The controller decides why and how personal data is used; that is usually the customer. The processor handles the data for it. Give the names that the agreement uses, with commas between them. Leave both empty to have them worked out from the text.</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Administrator decyduje, po co i jak używa się danych osobowych; zwykle jest nim klient. Podmiot przetwarzający przetwarza dane w jego imieniu. Podaj nazwy użyte w umowie, oddzielone przecinkami. Zostaw oba pola puste, aby ustalić je na podstawie tekstu.</translation>
    </message>
    <message>
        <source>The mandatory requirements</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Obowiązkowe wymogi</translation>
    </message>
    <message>
        <source>Copy all requests</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Kopiuj wszystkie żądania</translation>
    </message>
    <message>
        <source>Correct the parties…</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Popraw strony…</translation>
    </message>
    <message>
        <source>Use your own checklist…</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Użyj własnej listy kontrolnej…</translation>
    </message>
    <message>
        <source>Checked against your checklist “{checklist}”.</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Sprawdzono według Twojej listy kontrolnej „{checklist}”.</translation>
    </message>
    <message>
        <source>Processor</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Podmiot przetwarzający</translation>
    </message>
    <message>
        <source>Controller</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Administrator</translation>
    </message>
    <message>
        <source>Who is who?</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Kto jest kim?</translation>
    </message>
    <message>
        <source>What to ask for was copied.</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Skopiowano treść żądania.</translation>
    </message>
    <message>
        <source>Swap the two</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Zamień miejscami</translation>
    </message>
    <message>
        <source>Not flagged as unfair, but they can cost you</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Nieoznaczone jako nieuczciwe, ale mogą Cię kosztować</translation>
    </message>
    <message>
        <source>The nearest text, which does not settle it</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Najbliższy fragment, który tego nie rozstrzyga</translation>
    </message>
    <message>
        <source>Worst for you</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Najgorsze dla Ciebie</translation>
    </message>
    <message>
        <source>Best for you</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Najlepsze dla Ciebie</translation>
    </message>
    <message>
        <source>The other questions</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Pozostałe pytania</translation>
    </message>
    <message>
        <source>Bad</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Źle</translation>
    </message>
    <message>
        <source>Take care</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Uwaga</translation>
    </message>
    <message>
        <source>Good</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Dobrze</translation>
    </message>
    <message>
        <source>Unsure</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Brak pewności</translation>
    </message>
    <message>
        <source>Mandatory and missing</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Obowiązkowe i brakujące</translation>
    </message>
    <message>
        <source>Mandatory and only partly met</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Obowiązkowe i spełnione tylko częściowo</translation>
    </message>
    <message>
        <source>Mandatory and not assessed: check these yourself</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Obowiązkowe i nieocenione: sprawdź je samodzielnie</translation>
    </message>
    <message>
        <source>{share:.0%} sure</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>pewność {share:.0%}</translation>
    </message>
    <message>
        <source>Mandatory</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Obowiązkowy</translation>
    </message>
    <message>
        <source>Optional</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Opcjonalny</translation>
    </message>
    <message>
        <source>What the policy says</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Co mówi polityka</translation>
    </message>
    <message>
        <source>The other requirements</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Pozostałe wymogi</translation>
    </message>
    <message>
        <source>What the document says</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Co mówi dokument</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Warto wiedzieć</translation>
    </message>
    <message>
        <source>Why</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Dlaczego</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>gui/points/passage_quote.py</extracomment>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Show this in the document</source>
        <extracomment>gui/points/passage_quote.py</extracomment>
        <translation>Pokaż w dokumencie</translation>
    </message>
    <message>
        <source>The others are marked in the text.</source>
        <extracomment>gui/points/point_card.py</extracomment>
        <translation>Pozostałe są zaznaczone w tekście.</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>gui/points/point_card.py</extracomment>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Copy what to ask for</source>
        <extracomment>gui/points/point_card.py</extracomment>
        <translation>Kopiuj treść żądania</translation>
    </message>
    <message>
        <source>What to ask them to add</source>
        <extracomment>gui/points/point_card.py</extracomment>
        <translation>O jakie uzupełnienie poprosić</translation>
    </message>
    <message>
        <source>Probably {low:.1f} to {high:.1f}</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>Prawdopodobnie od {low:.1f} do {high:.1f}</translation>
    </message>
    <message>
        <source>Privacy score: about {value:.1f} out of {best}</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>Ocena prywatności: około {value:.1f} na {best}</translation>
    </message>
    <message>
        <source>Not reliable: see the warning</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>Niewiarygodne: zobacz ostrzeżenie</translation>
    </message>
    <message>
        <source>out of {best}</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>na {best}</translation>
    </message>
    <message>
        <source>0: worst for you</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>0: najgorzej dla Ciebie</translation>
    </message>
    <message>
        <source>{best}: best for you</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>{best}: najlepiej dla Ciebie</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>gui/progress_strip.py</extracomment>
        <translation>Postęp</translation>
    </message>
    <message>
        <source>Save as a report ▾</source>
        <extracomment>gui/report_button.py</extracomment>
        <translation>Zapisz jako raport ▾</translation>
    </message>
    <message>
        <source>Save as a report</source>
        <extracomment>gui/report_button.py</extracomment>
        <translation>Zapisz jako raport</translation>
    </message>
    <message>
        <source>Only a language model can check a document against your own checklist; add one under Models, then choose the checklist again.</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Tylko model językowy może sprawdzić dokument według Twojej listy kontrolnej; dodaj go w oknie „Modele”, a potem ponownie wybierz listę.</translation>
    </message>
    <message>
        <source>Keep in the library</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Zachowaj w bibliotece</translation>
    </message>
    <message>
        <source>Below is the saved report.</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Poniżej jest zapisany raport.</translation>
    </message>
    <message>
        <source>Below is what was found until then.</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Poniżej jest to, co znaleziono do tego momentu.</translation>
    </message>
    <message>
        <source>Choose a checklist</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Wybierz listę kontrolną</translation>
    </message>
    <message>
        <source>Checklists</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Listy kontrolne</translation>
    </message>
    <message>
        <source>checked {date}</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>sprawdzono {date}</translation>
    </message>
    <message>
        <source>In the library</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>W bibliotece</translation>
    </message>
    <message>
        <source>This check is not in the library yet</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Tego sprawdzenia nie ma jeszcze w bibliotece</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Undo the last review (Ctrl+Z)</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Cofnij ostatnią weryfikację (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Details…</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Szczegóły…</translation>
    </message>
    <message>
        <source>Title, company, tags and notes (F2)</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Tytuł, firma, etykiety i notatki (F2)</translation>
    </message>
    <message>
        <source>Draft a letter…</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Przygotuj pismo…</translation>
    </message>
    <message>
        <source>Draft a letter (Ctrl+E)</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Przygotuj pismo (Ctrl+E)</translation>
    </message>
    <message>
        <source>Reviews are saved in the library on this computer, together with the contract. Keep this contract there?</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Weryfikacje są zapisywane wraz z umową w bibliotece na tym komputerze. Zachować tam tę umowę?</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Weryfikacja</translation>
    </message>
    <message>
        <source>&amp;Keep in the library</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Zachowaj w &amp;bibliotece</translation>
    </message>
    <message>
        <source>Next finding to re&amp;view</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Następne wskazanie do &amp;weryfikacji</translation>
    </message>
    <message>
        <source>&amp;Confirm</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Potwierdź</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Odrzuć</translation>
    </message>
    <message>
        <source>Change the catego&amp;ry…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Zmień &amp;kategorię…</translation>
    </message>
    <message>
        <source>&amp;Note…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Notatka…</translation>
    </message>
    <message>
        <source>&amp;Take back my review</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Wycofaj &amp;moją weryfikację</translation>
    </message>
    <message>
        <source>&amp;Add the selected text as a finding…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Dodaj zaznaczony tekst jako wskazanie…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Powtó&amp;rz</translation>
    </message>
    <message>
        <source>&amp;Similar clauses…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Podobne k&amp;lauzule…</translation>
    </message>
    <message>
        <source>T&amp;itle, company, tags and notes…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Tytuł, firma, etykiety i notatki…</translation>
    </message>
    <message>
        <source>Draft a &amp;letter…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Przygotuj pi&amp;smo…</translation>
    </message>
    <message>
        <source>The check is still running; let it finish or cancel it first.</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Sprawdzanie jeszcze trwa; najpierw poczekaj na koniec lub je anuluj.</translation>
    </message>
    <message>
        <source>No flagged finding is left to review here.</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Nie ma tu już wskazań do weryfikacji.</translation>
    </message>
    <message>
        <source>Select the clause in the contract&apos;s text first, then add it.</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Najpierw zaznacz klauzulę w tekście umowy, a potem ją dodaj.</translation>
    </message>
    <message>
        <source>This could not be opened.</source>
        <extracomment>gui/review/keeper.py</extracomment>
        <translation>Nie udało się tego otworzyć.</translation>
    </message>
    <message>
        <source>Your review was not saved.</source>
        <extracomment>gui/review/keeper.py</extracomment>
        <translation>Twoja weryfikacja nie została zapisana.</translation>
    </message>
    <message>
        <source>The library had this file already: it has this check, and its reviews.</source>
        <extracomment>gui/review/keeper.py</extracomment>
        <translation>Ten plik był już w bibliotece: ma teraz to sprawdzenie i dotychczasowe weryfikacje.</translation>
    </message>
    <message>
        <source>This was not kept in the library.</source>
        <extracomment>gui/review/keeper.py</extracomment>
        <translation>Nie zachowano tego w bibliotece.</translation>
    </message>
    <message>
        <source>Kept in the library.</source>
        <extracomment>gui/review/keeper.py</extracomment>
        <translation>Zachowano w bibliotece.</translation>
    </message>
    <message>
        <source>A draft from the confirmed findings. No lawyer has approved its wording.</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Projekt po angielsku, na podstawie potwierdzonych wskazań. Żaden prawnik nie zatwierdził jego treści.</translation>
    </message>
    <message>
        <source>Draft letter</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Projekt pisma</translation>
    </message>
    <message>
        <source>Write to</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Adresat</translation>
    </message>
    <message>
        <source>Your changes to the letter were neither saved nor copied. Discard them?</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Twoich zmian w piśmie nie zapisano ani nie skopiowano. Odrzucić je?</translation>
    </message>
    <message numerus="yes">
        <source>{n} places in [[brackets]] left to fill in or delete.</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>
            <numerusform>Zostało {n} miejsce w [[nawiasach]] do uzupełnienia lub usunięcia.</numerusform>
            <numerusform>Zostały {n} miejsca w [[nawiasach]] do uzupełnienia lub usunięcia.</numerusform>
            <numerusform>Zostało {n} miejsc w [[nawiasach]] do uzupełnienia lub usunięcia.</numerusform>
        </translation>
    </message>
    <message>
        <source>The letter was copied.</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Skopiowano pismo.</translation>
    </message>
    <message>
        <source>Letter to {whom}</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Pismo, adresat: {whom}</translation>
    </message>
    <message>
        <source>Save as text…</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Zapisz jako tekst…</translation>
    </message>
    <message>
        <source>Save for Word…</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Zapisz dla Worda…</translation>
    </message>
    <message>
        <source>Discard</source>
        <extracomment>gui/review/careful_form.py</extracomment>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>Notes are printed in reports, but not in letters.</source>
        <extracomment>gui/review/note_form.py</extracomment>
        <translation>Notatki trafiają do raportów, ale nie do pism.</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>gui/review/note_form.py</extracomment>
        <translation>Notatka</translation>
    </message>
    <message>
        <source>Ctrl+Enter saves.</source>
        <extracomment>gui/review/note_form.py</extracomment>
        <translation>Ctrl+Enter zapisuje.</translation>
    </message>
    <message>
        <source>Your note</source>
        <extracomment>gui/review/note_form.py</extracomment>
        <translation>Twoja notatka</translation>
    </message>
    <message>
        <source>No other contract in the library has this wording. It may say the same in other words.</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>Żadna inna umowa w bibliotece nie ma takiego brzmienia. Może mówić to samo innymi słowami.</translation>
    </message>
    <message>
        <source>No finding</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>Brak wskazania</translation>
    </message>
    <message>
        <source>{likeness:.0%} alike</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>podobieństwo {likeness:.0%}</translation>
    </message>
    <message numerus="yes">
        <source>in {n} other contracts</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>
            <numerusform>w {n} innej umowie</numerusform>
            <numerusform>w {n} innych umowach</numerusform>
            <numerusform>w {n} innych umowach</numerusform>
        </translation>
    </message>
    <message>
        <source>{clauses} {among}. Click one to read it in place.</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>{clauses} {among}. Kliknij klauzulę, aby przeczytać ją w tekście.</translation>
    </message>
    <message>
        <source>Similar clauses</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>Podobne klauzule</translation>
    </message>
    <message>
        <source>Looking through the library…</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>Przeszukiwanie biblioteki…</translation>
    </message>
    <message>
        <source>Confirm</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Potwierdź</translation>
    </message>
    <message>
        <source>Confirm this finding (C)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Potwierdź to wskazanie (C)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>Dismiss this finding (D)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Odrzuć to wskazanie (D)</translation>
    </message>
    <message>
        <source>Category…</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Kategoria…</translation>
    </message>
    <message>
        <source>Change the category (R)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Zmień kategorię (R)</translation>
    </message>
    <message>
        <source>Note…</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Notatka…</translation>
    </message>
    <message>
        <source>Write a note (N)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Napisz notatkę (N)</translation>
    </message>
    <message>
        <source>Similar clauses in the other contracts (S)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Podobne klauzule w innych umowach (S)</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Wycofaj</translation>
    </message>
    <message>
        <source>Take back my review (T)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Wycofaj moją weryfikację (T)</translation>
    </message>
    <message>
        <source>✓ Confirmed</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>✓ Potwierdzono</translation>
    </message>
    <message>
        <source>✓ Category changed</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>✓ Zmieniono kategorię</translation>
    </message>
    <message>
        <source>✓ Added</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>✓ Dodano</translation>
    </message>
    <message>
        <source>× Dismissed</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>× Odrzucono</translation>
    </message>
    <message numerus="yes">
        <source>{n} confirmed</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>
            <numerusform>potwierdzone: {n}</numerusform>
            <numerusform>potwierdzone: {n}</numerusform>
            <numerusform>potwierdzone: {n}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} added</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>
            <numerusform>dodane: {n}</numerusform>
            <numerusform>dodane: {n}</numerusform>
            <numerusform>dodane: {n}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} dismissed</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>
            <numerusform>odrzucone: {n}</numerusform>
            <numerusform>odrzucone: {n}</numerusform>
            <numerusform>odrzucone: {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>{verdict} by the reviewer.</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>{verdict} podczas weryfikacji.</translation>
    </message>
    <message>
        <source>The model said: {category}.</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>Model wskazał: {category}.</translation>
    </message>
    <message>
        <source>These words are no longer in the text as it is read now.</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>Tych słów nie ma już w tekście w jego obecnym odczycie.</translation>
    </message>
    <message>
        <source>Note: {note}</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>Notatka: {note}</translation>
    </message>
    <message numerus="yes">
        <source>{n} left to review</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>
            <numerusform>do weryfikacji: {n}</numerusform>
            <numerusform>do weryfikacji: {n}</numerusform>
            <numerusform>do weryfikacji: {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>A marked copy of the PDF…</source>
        <extracomment>gui/save_menu.py</extracomment>
        <translation>Kopia PDF z zaznaczeniami…</translation>
    </message>
    <message>
        <source>Report: {format}…</source>
        <extracomment>gui/save_menu.py</extracomment>
        <translation>Raport: {format}…</translation>
    </message>
    <message>
        <source>Writing the file…</source>
        <extracomment>gui/saving.py</extracomment>
        <translation>Zapisywanie pliku…</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <extracomment>gui/saving.py</extracomment>
        <translation>Zapisano jako {path}</translation>
    </message>
    <message>
        <source>Also worth knowing</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Warto też wiedzieć</translation>
    </message>
    <message>
        <source>Also</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Inne</translation>
    </message>
    <message>
        <source>Privacy</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Prywatność</translation>
    </message>
    <message>
        <source>Requirements</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Wymogi</translation>
    </message>
    <message>
        <source>Ask about this contract</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Zapytaj o tę umowę</translation>
    </message>
    <message>
        <source>Show all</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Pokaż wszystkie</translation>
    </message>
    <message>
        <source>Previous card</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Poprzednia karta</translation>
    </message>
    <message>
        <source>Next card</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Następna karta</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>{number} z {count}</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <extracomment>gui/sources.py</extracomment>
        <translation>Wklejony tekst</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <extracomment>gui/sources.py</extracomment>
        <translation>Wklejony obraz</translation>
    </message>
    <message>
        <source>Sample contract</source>
        <extracomment>gui/sources.py</extracomment>
        <translation>Przykładowa umowa</translation>
    </message>
    <message>
        <source>Sample policy</source>
        <extracomment>gui/sources.py</extracomment>
        <translation>Przykładowa polityka</translation>
    </message>
    <message>
        <source>Sample agreement</source>
        <extracomment>gui/sources.py</extracomment>
        <translation>Przykładowa umowa powierzenia</translation>
    </message>
    <message>
        <source>Try a sample privacy policy</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Przykładowa polityka prywatności</translation>
    </message>
    <message>
        <source>Try a sample agreement</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Przykładowa umowa powierzenia</translation>
    </message>
    <message>
        <source>Know what you are agreeing to</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Sprawdź, na co się zgadzasz</translation>
    </message>
    <message>
        <source>ToSGuard reads terms of service, privacy policies and data processing agreements, and shows you what could hurt you, in plain words.</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>ToSGuard czyta regulaminy, polityki prywatności i umowy powierzenia przetwarzania danych, a potem prostymi słowami pokazuje, co może Ci zaszkodzić.</translation>
    </message>
    <message>
        <source>Nothing leaves this computer. Nothing is kept unless you save it or check a folder.</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Nic nie opuszcza tego komputera. Nic nie jest zachowywane, chyba że to zapiszesz lub sprawdzisz folder.</translation>
    </message>
    <message>
        <source>Check this text</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Sprawdź ten tekst</translation>
    </message>
    <message>
        <source>Paste and check</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Wklej i sprawdź</translation>
    </message>
    <message>
        <source>Check a whole folder…</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Sprawdź cały folder…</translation>
    </message>
    <message>
        <source>Go to the folder</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Przejdź do folderu</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Wypróbuj przykład</translation>
    </message>
    <message>
        <source>Compare two versions…</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Porównaj dwie wersje…</translation>
    </message>
    <message numerus="yes">
        <source>The folder “{name}” has {n} files still to check.</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>
            <numerusform>W folderze „{name}” został {n} plik do sprawdzenia.</numerusform>
            <numerusform>W folderze „{name}” zostały {n} pliki do sprawdzenia.</numerusform>
            <numerusform>W folderze „{name}” zostało {n} plików do sprawdzenia.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <extracomment>gui/status_bar.py</extracomment>
        <translation>Wczytywanie modelu…</translation>
    </message>
    <message>
        <source>Model: {model}</source>
        <extracomment>gui/status_bar.py</extracomment>
        <translation>Model: {model}</translation>
    </message>
    <message>
        <source>Contract text</source>
        <extracomment>gui/text_view.py</extracomment>
        <translation>Tekst umowy</translation>
    </message>
    <message>
        <source>Limitation of liability</source>
        <extracomment>categories.toml</extracomment>
        <translation>Ograniczenie odpowie­dzialności</translation>
    </message>
    <message>
        <source>They limit what they owe you when things go wrong</source>
        <extracomment>categories.toml</extracomment>
        <translation>Firma ogranicza swoją odpowiedzialność za szkody</translation>
    </message>
    <message>
        <source>The company excludes or caps its responsibility for harm or loss. If its mistake costs you money, your data or your health, it can point to this clause and refuse to pay.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Firma wyłącza lub ogranicza swoją odpowiedzialność za szkody i straty. Jeśli przez jej błąd stracisz pieniądze, dane lub zdrowie, może powołać się na tę klauzulę i odmówić zapłaty.</translation>
    </message>
    <message>
        <source>Think about the worst loss this service could cause you. In the EU a company can&apos;t sign away your legal rights, so claim even if it quotes this clause.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Zastanów się, jaką największą stratę może Ci wyrządzić ta usługa. W UE firma nie może umową odebrać Ci praw ustawowych, więc dochodź roszczeń, nawet gdy powołuje się na tę klauzulę.</translation>
    </message>
    <message>
        <source>Directive 93/13/EEC, Annex</source>
        <extracomment>categories.toml</extracomment>
        <translation>Dyrektywa 93/13/EWG, załącznik</translation>
    </message>
    <message>
        <source>1(a)</source>
        <extracomment>categories.toml</extracomment>
        <translation>pkt 1 lit. a)</translation>
    </message>
    <message>
        <source>1(b)</source>
        <extracomment>categories.toml</extracomment>
        <translation>pkt 1 lit. b)</translation>
    </message>
    <message>
        <source>Unilateral termination</source>
        <extracomment>categories.toml</extracomment>
        <translation>Jednostronne rozwiązanie</translation>
    </message>
    <message>
        <source>They can suspend you or end the contract</source>
        <extracomment>categories.toml</extracomment>
        <translation>Firma może Cię zablokować lub rozwiązać umowę</translation>
    </message>
    <message>
        <source>The company decides alone whether to suspend your account or stop the service. You could lose access, and what you paid for, with little or no warning.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Firma sama decyduje o zawieszeniu Twojego konta lub zakończeniu usługi. Możesz stracić dostęp i to, co opłacone, niemal lub całkiem bez ostrzeżenia.</translation>
    </message>
    <message>
        <source>Look for a notice period, a list of reasons and a refund of what you prepaid. Keep your own copy of anything that you can&apos;t afford to lose.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Poszukaj okresu wypowiedzenia, listy przyczyn i zwrotu przedpłat. Trzymaj własną kopię wszystkiego, czego nie możesz stracić.</translation>
    </message>
    <message>
        <source>1(f)</source>
        <extracomment>categories.toml</extracomment>
        <translation>pkt 1 lit. f)</translation>
    </message>
    <message>
        <source>1(g)</source>
        <extracomment>categories.toml</extracomment>
        <translation>pkt 1 lit. g)</translation>
    </message>
    <message>
        <source>Unilateral change</source>
        <extracomment>categories.toml</extracomment>
        <translation>Jednostronna zmiana</translation>
    </message>
    <message>
        <source>They can change the deal without you</source>
        <extracomment>categories.toml</extracomment>
        <translation>Firma może zmienić warunki bez Ciebie</translation>
    </message>
    <message>
        <source>The company can alter the terms, the price or the service on its own. What you agree to today may not be what binds you next month.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Firma może sama zmienić warunki, cenę lub usługę. Za miesiąc może Cię wiązać coś innego niż to, na co zgadzasz się dziś.</translation>
    </message>
    <message>
        <source>Check that they must tell you first and that you can then leave without paying. Save a dated copy of the terms that you accept.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Sprawdź, czy firma musi Cię uprzedzić i czy możesz wtedy odejść bez opłat. Zapisz kopię akceptowanych warunków z datą.</translation>
    </message>
    <message>
        <source>1(j)</source>
        <extracomment>categories.toml</extracomment>
        <translation>pkt 1 lit. j)</translation>
    </message>
    <message>
        <source>1(k)</source>
        <extracomment>categories.toml</extracomment>
        <translation>pkt 1 lit. k)</translation>
    </message>
    <message>
        <source>1(l)</source>
        <extracomment>categories.toml</extracomment>
        <translation>pkt 1 lit. l)</translation>
    </message>
    <message>
        <source>Arbitration</source>
        <extracomment>categories.toml</extracomment>
        <translation>Arbitraż</translation>
    </message>
    <message>
        <source>They keep disputes out of court</source>
        <extracomment>categories.toml</extracomment>
        <translation>Spory nie trafiają do sądu</translation>
    </message>
    <message>
        <source>A dispute goes to a private arbitrator in place of a judge. That can be costly, far away and very hard to appeal.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Spór rozstrzyga prywatny arbiter zamiast sędziego. Może to być drogie, odległe i bardzo trudne do zaskarżenia.</translation>
    </message>
    <message>
        <source>Look for a way to opt out, which often expires within a month of signing. In the EU, a clause that bars a consumer from court is usually not binding.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Poszukaj możliwości rezygnacji z arbitrażu; często wygasa ona miesiąc po zawarciu umowy. W UE klauzula zamykająca konsumentowi drogę do sądu zwykle nie jest wiążąca.</translation>
    </message>
    <message>
        <source>1(q)</source>
        <extracomment>categories.toml</extracomment>
        <translation>pkt 1 lit. q)</translation>
    </message>
    <message>
        <source>Content removal</source>
        <extracomment>categories.toml</extracomment>
        <translation>Usuwanie treści</translation>
    </message>
    <message>
        <source>They can delete what you upload or buy</source>
        <extracomment>categories.toml</extracomment>
        <translation>Firma może usunąć to, co przesyłasz lub kupujesz</translation>
    </message>
    <message>
        <source>The company can remove or alter your posts, files or purchases. You may get no warning, no reason and no chance to take a copy.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Firma może usunąć lub zmienić Twoje wpisy, pliki lub zakupy. Możesz nie dostać ostrzeżenia, uzasadnienia ani szansy na zrobienie kopii.</translation>
    </message>
    <message>
        <source>Keep backups somewhere else. If something is removed, ask in writing for the reason and how to appeal.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Trzymaj kopie zapasowe gdzie indziej. Jeśli coś zostanie usunięte, zapytaj na piśmie o powód i sposób odwołania.</translation>
    </message>
    <message>
        <source>Directive 93/13/EEC</source>
        <extracomment>categories.toml</extracomment>
        <translation>Dyrektywa 93/13/EWG</translation>
    </message>
    <message>
        <source>Article 3(1)</source>
        <extracomment>categories.toml</extracomment>
        <translation>art. 3 ust. 1</translation>
    </message>
    <message>
        <source>Jurisdiction</source>
        <extracomment>categories.toml</extracomment>
        <translation>Właściwość sądu</translation>
    </message>
    <message>
        <source>They choose which court hears a dispute</source>
        <extracomment>categories.toml</extracomment>
        <translation>Firma wybiera sąd, który rozpozna spór</translation>
    </message>
    <message>
        <source>The company picks the court for any dispute. If that court is far from your home, bringing a claim or defending one may cost more than it is worth.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Firma wybiera sąd dla każdego sporu. Jeśli jest on daleko od Twojego domu, pozew lub obrona mogą kosztować więcej, niż są warte.</translation>
    </message>
    <message>
        <source>See whether the place named is where you live. A consumer in the EU can normally go to the courts at home, whatever the contract says.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Sprawdź, czy wskazane miejsce to Twoje miejsce zamieszkania. Konsument w UE może zwykle iść do sądu u siebie, niezależnie od treści umowy.</translation>
    </message>
    <message>
        <source>Regulation 1215/2012</source>
        <extracomment>categories.toml</extracomment>
        <translation>Rozporządzenie 1215/2012</translation>
    </message>
    <message>
        <source>Articles 17–19</source>
        <extracomment>categories.toml</extracomment>
        <translation>art. 17–19</translation>
    </message>
    <message>
        <source>Choice of law</source>
        <extracomment>categories.toml</extracomment>
        <translation>Wybór prawa</translation>
    </message>
    <message>
        <source>They choose whose law applies</source>
        <extracomment>categories.toml</extracomment>
        <translation>Firma wybiera, czyje prawo obowiązuje</translation>
    </message>
    <message>
        <source>The company picks the country or state whose law governs the contract. That law may protect you less than your own, and advice on it is harder to get.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Firma wybiera kraj lub stan, którego prawu podlega umowa. To prawo może chronić Cię słabiej niż Twoje, a o poradę jest trudniej.</translation>
    </message>
    <message>
        <source>See whether the law named is that of your home. A consumer in the EU normally keeps the mandatory protections of their own country either way.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Sprawdź, czy wskazano prawo Twojego kraju. Konsument w UE zwykle i tak zachowuje ochronę wynikającą z bezwzględnie obowiązujących przepisów swojego kraju.</translation>
    </message>
    <message>
        <source>Regulation 593/2008 (Rome I)</source>
        <extracomment>categories.toml</extracomment>
        <translation>Rozporządzenie 593/2008 (Rzym I)</translation>
    </message>
    <message>
        <source>Article 6</source>
        <extracomment>categories.toml</extracomment>
        <translation>art. 6</translation>
    </message>
    <message>
        <source>Contract by using</source>
        <extracomment>categories.toml</extracomment>
        <translation>Umowa przez korzystanie</translation>
    </message>
    <message>
        <source>Just using the service counts as agreeing</source>
        <extracomment>categories.toml</extracomment>
        <translation>Samo korzystanie z usługi oznacza zgodę</translation>
    </message>
    <message>
        <source>The company treats a visit, a download or continued use as your signature. You can be bound by terms, or by changes to them, that you never saw.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Firma traktuje wizytę, pobranie lub dalsze korzystanie jak Twój podpis. Mogą Cię wiązać warunki lub ich zmiany, których nigdy Ci nie pokazano.</translation>
    </message>
    <message>
        <source>Read the terms before you go on. If they are later held against you, ask the company to show when you had a real chance to read them.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Przeczytaj warunki, zanim pójdziesz dalej. Jeśli firma później się na nie powoła, zażądaj wykazania, kiedy była rzeczywista możliwość zapoznania się z nimi.</translation>
    </message>
    <message>
        <source>1(i)</source>
        <extracomment>categories.toml</extracomment>
        <translation>pkt 1 lit. i)</translation>
    </message>
    <message>
        <source>Privacy included</source>
        <extracomment>categories.toml</extracomment>
        <translation>Zgoda na dane w pakiecie</translation>
    </message>
    <message>
        <source>Your consent to data use is bundled in</source>
        <extracomment>categories.toml</extracomment>
        <translation>Zgoda na użycie Twoich danych jest w pakiecie</translation>
    </message>
    <message>
        <source>Accepting the terms, or only using the service, is taken as consent to what the company does with your personal data. Consent should be a separate, free choice.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Akceptację warunków lub samo korzystanie z usługi uznaje się za zgodę na to, co firma robi z Twoimi danymi osobowymi. Zgoda powinna być odrębnym, dobrowolnym wyborem.</translation>
    </message>
    <message>
        <source>Read the privacy policy too, and switch off optional uses in your account. Under the GDPR you can withdraw consent at any time.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Przeczytaj też politykę prywatności i wyłącz na koncie opcjonalne sposoby użycia danych. Zgodnie z RODO możesz w dowolnym momencie wycofać zgodę.</translation>
    </message>
    <message>
        <source>GDPR</source>
        <extracomment>categories.toml</extracomment>
        <translation>RODO</translation>
    </message>
    <message>
        <source>Article 4(11)</source>
        <extracomment>categories.toml</extracomment>
        <translation>art. 4 pkt 11</translation>
    </message>
    <message>
        <source>Article 7</source>
        <extracomment>categories.toml</extracomment>
        <translation>art. 7</translation>
    </message>
    <message>
        <source>Automatic renewal</source>
        <extracomment>notices.toml</extracomment>
        <translation>Automatyczne przedłużenie</translation>
    </message>
    <message>
        <source>It renews by itself until you cancel</source>
        <extracomment>notices.toml</extracomment>
        <translation>Umowa przedłuża się sama, dopóki nie zrezygnujesz</translation>
    </message>
    <message>
        <source>The contract or the payments carry on by themselves. If you miss the date for cancelling, you may owe another whole period.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Umowa lub płatności trwają dalej same. Jeśli przegapisz termin rezygnacji, możesz zapłacić za kolejny pełny okres.</translation>
    </message>
    <message>
        <source>Note the last day for cancelling and how it must be done. Keep proof when you cancel.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Zanotuj ostatni dzień na rezygnację i jej wymaganą formę. Zachowaj dowód rezygnacji.</translation>
    </message>
    <message>
        <source>1(h)</source>
        <extracomment>notices.toml</extracomment>
        <translation>pkt 1 lit. h)</translation>
    </message>
    <message>
        <source>No refunds</source>
        <extracomment>notices.toml</extracomment>
        <translation>Brak zwrotów</translation>
    </message>
    <message>
        <source>You may not get your money back</source>
        <extracomment>notices.toml</extracomment>
        <translation>Możesz nie odzyskać pieniędzy</translation>
    </message>
    <message>
        <source>Some payments are final, even if you stop early or never use what you paid for.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Niektóre płatności są ostateczne, nawet jeśli zrezygnujesz wcześniej lub nigdy nie skorzystasz z tego, co opłacone.</translation>
    </message>
    <message>
        <source>Pay for a short period first. In the EU you keep your remedies for a faulty service, and usually have 14 days to withdraw from an online purchase.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Na początek zapłać za krótki okres. W UE zachowujesz uprawnienia z tytułu wadliwej usługi i zwykle masz 14 dni na odstąpienie od zakupu przez internet.</translation>
    </message>
    <message>
        <source>1(d)</source>
        <extracomment>notices.toml</extracomment>
        <translation>pkt 1 lit. d)</translation>
    </message>
    <message>
        <source>Directive 2011/83/EU</source>
        <extracomment>notices.toml</extracomment>
        <translation>Dyrektywa 2011/83/UE</translation>
    </message>
    <message>
        <source>Article 9</source>
        <extracomment>notices.toml</extracomment>
        <translation>art. 9</translation>
    </message>
    <message>
        <source>Cancellation fee</source>
        <extracomment>notices.toml</extracomment>
        <translation>Opłata za rezygnację</translation>
    </message>
    <message>
        <source>Cancelling can cost you money</source>
        <extracomment>notices.toml</extracomment>
        <translation>Rezygnacja może Cię kosztować</translation>
    </message>
    <message>
        <source>If you cancel or leave early, you may have to pay a fee or the rest of the agreed period.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Jeśli zrezygnujesz lub odejdziesz wcześniej, możesz zapłacić opłatę albo za resztę umówionego okresu.</translation>
    </message>
    <message>
        <source>Work out what leaving would cost before you sign. In the EU a charge out of all proportion may not bind you.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Przed podpisaniem policz, ile kosztowałoby odejście. W UE rażąco wygórowana opłata może Cię nie wiązać.</translation>
    </message>
    <message>
        <source>1(e)</source>
        <extracomment>notices.toml</extracomment>
        <translation>pkt 1 lit. e)</translation>
    </message>
    <message>
        <source>Class-action waiver</source>
        <extracomment>notices.toml</extracomment>
        <translation>Zrzeczenie się pozwu zbiorowego</translation>
    </message>
    <message>
        <source>You can&apos;t join others in a claim</source>
        <extracomment>notices.toml</extracomment>
        <translation>Nie możesz dochodzić roszczeń wspólnie z innymi</translation>
    </message>
    <message>
        <source>You must bring any claim alone. A small loss shared by many customers is then rarely worth pursuing.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Każdego roszczenia musisz dochodzić w pojedynkę. Drobnej straty, którą poniosło wielu klientów, rzadko opłaca się wtedy dochodzić.</translation>
    </message>
    <message>
        <source>Look for a way to opt out. In the EU, approved consumer organisations can still bring a claim for a group.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Poszukaj możliwości rezygnacji z tego zapisu. W UE upoważnione organizacje konsumenckie i tak mogą wytoczyć powództwo w imieniu grupy.</translation>
    </message>
    <message>
        <source>Directive (EU) 2020/1828</source>
        <extracomment>notices.toml</extracomment>
        <translation>Dyrektywa (UE) 2020/1828</translation>
    </message>
    <message>
        <source>Indemnity</source>
        <extracomment>notices.toml</extracomment>
        <translation>Pokrycie szkód firmy</translation>
    </message>
    <message>
        <source>You may have to pay their legal costs and losses</source>
        <extracomment>notices.toml</extracomment>
        <translation>Możesz zapłacić koszty prawne i straty firmy</translation>
    </message>
    <message>
        <source>If a claim is made against the company because of you or your account, it can pass the bill to you. There is often no upper limit.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Jeśli ktoś wystąpi z roszczeniem wobec firmy z powodu Ciebie lub Twojego konta, firma może przerzucić rachunek na Ciebie. Często nie ma górnej granicy.</translation>
    </message>
    <message>
        <source>See whether this applies only when you are at fault. Take advice before you pay such a demand.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Sprawdź, czy dotyczy to tylko Twojej winy. Zasięgnij porady, zanim spełnisz takie żądanie.</translation>
    </message>
    <message>
        <source>Broad licence to your content</source>
        <extracomment>notices.toml</extracomment>
        <translation>Szeroka licencja na Twoje treści</translation>
    </message>
    <message>
        <source>They get wide rights to what you post or send</source>
        <extracomment>notices.toml</extracomment>
        <translation>Firma dostaje szerokie prawa do tego, co publikujesz lub wysyłasz</translation>
    </message>
    <message>
        <source>The company may use your material without paying you. Such a licence can be worldwide, pass to others or outlast your account.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Firma może używać Twoich materiałów bez zapłaty. Taka licencja może obowiązywać na całym świecie, przejść na innych lub trwać dłużej niż Twoje konto.</translation>
    </message>
    <message>
        <source>See whether it is limited to running the service and ends when you delete the material. Don&apos;t upload work that you want to keep control of.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Sprawdź, czy ogranicza się do świadczenia usługi i wygasa po usunięciu materiału. Nie przesyłaj prac, nad którymi chcesz zachować kontrolę.</translation>
    </message>
    <message>
        <source>Shortened time to claim</source>
        <extracomment>notices.toml</extracomment>
        <translation>Skrócony termin na roszczenia</translation>
    </message>
    <message>
        <source>You have little time to bring a claim</source>
        <extracomment>notices.toml</extracomment>
        <translation>Masz mało czasu na dochodzenie roszczeń</translation>
    </message>
    <message>
        <source>The contract sets its own deadline for a claim, which may be much shorter than the law&apos;s. After it the company will say that you are too late.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Umowa wyznacza własny termin na roszczenia, który może być dużo krótszy od ustawowego. Po nim firma powie, że jest za późno.</translation>
    </message>
    <message>
        <source>Complain in writing as soon as something goes wrong. If the deadline has passed, ask an adviser whether it binds you.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Złóż pisemną reklamację, gdy tylko coś pójdzie źle. Jeśli termin minął, zapytaj doradcę, czy Cię wiąże.</translation>
    </message>
    <message>
        <source>Sale of personal data</source>
        <extracomment>notices.toml</extracomment>
        <translation>Sprzedaż danych osobowych</translation>
    </message>
    <message>
        <source>Your personal data may be sold</source>
        <extracomment>notices.toml</extracomment>
        <translation>Twoje dane osobowe mogą zostać sprzedane</translation>
    </message>
    <message>
        <source>The company may sell or rent information about you. The buyer may use it in ways that you did not expect.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Firma może sprzedawać lub odpłatnie udostępniać informacje o Tobie. Nabywca może ich użyć w sposób, którego się nie spodziewasz.</translation>
    </message>
    <message>
        <source>Look for a way to opt out. Under the GDPR you can ask who received your data, and object to its use for marketing.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Poszukaj możliwości odmowy. Zgodnie z RODO możesz zapytać, kto otrzymał Twoje dane, i wnieść sprzeciw wobec użycia ich do marketingu.</translation>
    </message>
    <message>
        <source>Article 21</source>
        <extracomment>notices.toml</extracomment>
        <translation>art. 21</translation>
    </message>
    <message>
        <source>AI training</source>
        <extracomment>notices.toml</extracomment>
        <translation>Trenowanie AI</translation>
    </message>
    <message>
        <source>Your content may be used to train AI</source>
        <extracomment>notices.toml</extracomment>
        <translation>Twoje treści mogą posłużyć do trenowania AI</translation>
    </message>
    <message>
        <source>What you write, upload or do may be used to build machine-learning models. It can hardly be taken out of a model afterwards.</source>
        <extracomment>notices.toml</extracomment>
        <translation>To, co piszesz, przesyłasz lub robisz, może posłużyć do budowy modeli uczenia maszynowego. Później prawie nie da się tego z modelu usunąć.</translation>
    </message>
    <message>
        <source>Look for a setting that turns this off, and keep confidential material out of the service.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Poszukaj ustawienia, które to wyłącza, i nie umieszczaj w usłudze poufnych materiałów.</translation>
    </message>
    <message>
        <source>Even for gross negligence or deliberate harm</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nawet za rażące niedbalstwo lub szkodę umyślną</translation>
    </message>
    <message>
        <source>Even for injury or death</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nawet za uszkodzenie ciała lub śmierć</translation>
    </message>
    <message>
        <source>Even when they were careless</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nawet gdy firma była niedbała</translation>
    </message>
    <message>
        <source>Compensation is capped</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Odszkodowanie ma górny limit</translation>
    </message>
    <message>
        <source>They decide what your only remedy is</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Firma ustala, co jako jedyne Ci przysługuje</translation>
    </message>
    <message>
        <source>Nothing for indirect or knock-on losses</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nic za szkody pośrednie lub następcze</translation>
    </message>
    <message>
        <source>Nothing for lost income, business or reputation</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nic za utratę dochodów, interesów lub reputacji</translation>
    </message>
    <message>
        <source>Nothing if your data is lost or damaged</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nic za utratę lub uszkodzenie Twoich danych</translation>
    </message>
    <message>
        <source>Nothing for break-ins, misuse or viruses</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nic za włamania, nadużycia lub wirusy</translation>
    </message>
    <message>
        <source>Nothing if the service fails, changes or stops</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nic za awarię, zmianę lub zakończenie usługi</translation>
    </message>
    <message>
        <source>Nothing for events that they say they can&apos;t control</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nic za zdarzenia, na które firma rzekomo nie ma wpływu</translation>
    </message>
    <message>
        <source>Nothing for what other companies or users do</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nic za działania innych firm lub użytkowników</translation>
    </message>
    <message>
        <source>Nothing for wrong or harmful content</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nic za błędne lub szkodliwe treści</translation>
    </message>
    <message>
        <source>Nothing if your belongings are damaged or stolen</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nic za uszkodzenie lub kradzież Twoich rzeczy</translation>
    </message>
    <message>
        <source>Even if they knew that it could happen</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nawet jeśli firma wiedziała, że może do tego dojść</translation>
    </message>
    <message>
        <source>Whatever the legal ground of your claim</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Bez względu na podstawę prawną roszczenia</translation>
    </message>
    <message>
        <source>As far as the law lets them, without saying how far that is</source>
        <extracomment>reasons.toml</extracomment>
        <translation>W granicach dozwolonych prawem, bez wskazania tych granic</translation>
    </message>
    <message>
        <source>Nothing for harm that comes from using the service</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nic za szkody wynikłe z korzystania z usługi</translation>
    </message>
    <message>
        <source>The loss is left with you</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Strata zostaje po Twojej stronie</translation>
    </message>
    <message>
        <source>Without telling you first</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Bez uprzedzenia</translation>
    </message>
    <message>
        <source>For any reason</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Z dowolnego powodu</translation>
    </message>
    <message>
        <source>They alone are the judge</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Firma ocenia to sama</translation>
    </message>
    <message>
        <source>At any time</source>
        <extracomment>reasons.toml</extracomment>
        <translation>W każdej chwili</translation>
    </message>
    <message>
        <source>If they find that you broke a rule</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Jeśli firma uzna, że łamiesz zasady</translation>
    </message>
    <message>
        <source>If they see fraud, abuse or something unlawful</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Jeśli firma dopatrzy się oszustwa, nadużycia lub bezprawności</translation>
    </message>
    <message>
        <source>Their suspicion is enough</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wystarczy podejrzenie firmy</translation>
    </message>
    <message>
        <source>If they find that you infringed someone&apos;s rights</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Jeśli firma uzna, że naruszasz cudze prawa</translation>
    </message>
    <message>
        <source>If details that you gave are wrong</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Jeśli podane przez Ciebie dane są błędne</translation>
    </message>
    <message>
        <source>If you don&apos;t use it for a while</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Jeśli przez jakiś czas nie korzystasz z usługi</translation>
    </message>
    <message>
        <source>If a payment is late or fails</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Jeśli płatność się opóźni lub nie powiedzie</translation>
    </message>
    <message>
        <source>They can close the service, or part of it</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Firma może zamknąć usługę lub jej część</translation>
    </message>
    <message>
        <source>If they see a risk to themselves or others</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Jeśli firma dostrzeże ryzyko dla siebie lub innych</translation>
    </message>
    <message>
        <source>You may lose what you paid</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Możesz stracić wpłacone pieniądze</translation>
    </message>
    <message>
        <source>It doesn&apos;t need your agreement</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Twoja zgoda nie jest potrzebna</translation>
    </message>
    <message>
        <source>Whenever they choose</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Kiedy tylko firma zechce</translation>
    </message>
    <message>
        <source>They need no good reason</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nie potrzeba ważnej przyczyny</translation>
    </message>
    <message>
        <source>Putting the change online can count as telling you</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Opublikowanie zmiany w internecie może uchodzić za powiadomienie</translation>
    </message>
    <message>
        <source>It is up to you to look for changes</source>
        <extracomment>reasons.toml</extracomment>
        <translation>To Ty musisz śledzić zmiany</translation>
    </message>
    <message>
        <source>Including what you pay</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Dotyczy to też ceny</translation>
    </message>
    <message>
        <source>Parts of the service can be altered or dropped</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Części usługi mogą zostać zmienione lub wycofane</translation>
    </message>
    <message>
        <source>The change can apply at once</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Zmiana może obowiązywać od razu</translation>
    </message>
    <message>
        <source>An arbitrator decides in place of a judge</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Rozstrzyga arbiter zamiast sędziego</translation>
    </message>
    <message>
        <source>It binds you unless you opt out</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wiąże Cię, chyba że zrezygnujesz</translation>
    </message>
    <message>
        <source>Only some kinds of claim may still go to court</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Tylko niektóre roszczenia mogą trafić do sądu</translation>
    </message>
    <message>
        <source>Under a private body&apos;s rules</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Według zasad prywatnej instytucji</translation>
    </message>
    <message>
        <source>At a place that the contract fixes</source>
        <extracomment>reasons.toml</extracomment>
        <translation>W miejscu wyznaczonym w umowie</translation>
    </message>
    <message>
        <source>You must claim alone, not with others</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Musisz dochodzić roszczeń w pojedynkę</translation>
    </message>
    <message>
        <source>You give up a trial in court</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Rezygnujesz z procesu przed sądem</translation>
    </message>
    <message>
        <source>A dispute can be sent to a private forum</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Spór może trafić do prywatnej instytucji</translation>
    </message>
    <message>
        <source>If they find that it breaks a rule</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Jeśli firma uzna, że treść łamie zasady</translation>
    </message>
    <message>
        <source>If they find it objectionable or harmful</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Jeśli firma uzna treść za niestosowną lub szkodliwą</translation>
    </message>
    <message>
        <source>If they think that it is unlawful</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Jeśli firma uzna treść za bezprawną</translation>
    </message>
    <message>
        <source>If it is said to infringe someone&apos;s rights</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Jeśli treść rzekomo narusza cudze prawa</translation>
    </message>
    <message>
        <source>When your account is closed or left unused</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Gdy Twoje konto zostanie zamknięte lub jest nieużywane</translation>
    </message>
    <message>
        <source>You may not get it back</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Możesz tego nie odzyskać</translation>
    </message>
    <message>
        <source>Other courts are ruled out</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Inne sądy są wyłączone</translation>
    </message>
    <message>
        <source>Where the company is based</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Tam, gdzie firma ma siedzibę</translation>
    </message>
    <message>
        <source>You give up objecting to that court</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Rezygnujesz z kwestionowania tego sądu</translation>
    </message>
    <message>
        <source>It is worded to cover any dispute</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Zapis ma obejmować każdy spór</translation>
    </message>
    <message>
        <source>The court is fixed before any dispute arises</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Sąd jest ustalony, zanim powstanie spór</translation>
    </message>
    <message>
        <source>Wherever you live</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Niezależnie od tego, gdzie mieszkasz</translation>
    </message>
    <message>
        <source>Rules that could point to your own law are set aside</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wyłączono normy, które mogłyby wskazać Twoje prawo</translation>
    </message>
    <message>
        <source>For disputes as well as the contract itself</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Zarówno dla sporów, jak i dla samej umowy</translation>
    </message>
    <message>
        <source>The company names the law, not you</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Prawo wskazuje firma, nie Ty</translation>
    </message>
    <message>
        <source>Carrying on after a change counts as accepting it</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Dalsze korzystanie po zmianie oznacza jej akceptację</translation>
    </message>
    <message>
        <source>No signature or click is needed</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nie potrzeba podpisu ani kliknięcia</translation>
    </message>
    <message>
        <source>Downloading or installing is enough</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wystarczy pobranie lub instalacja</translation>
    </message>
    <message>
        <source>It binds you to other documents too</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Wiąże Cię także innymi dokumentami</translation>
    </message>
    <message>
        <source>Your agreement is assumed from what you do</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Twoją zgodę wywodzi się z Twojego zachowania</translation>
    </message>
    <message>
        <source>Using the service counts as consent</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Korzystanie z usługi uznaje się za zgodę</translation>
    </message>
    <message>
        <source>The privacy policy is made part of the contract</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Polityka prywatności staje się częścią umowy</translation>
    </message>
    <message>
        <source>It covers passing your data on</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Obejmuje przekazywanie Twoich danych</translation>
    </message>
    <message>
        <source>It covers advertising or marketing</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Obejmuje reklamę lub marketing</translation>
    </message>
    <message>
        <source>This clause gives you no separate choice</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Ta klauzula nie daje Ci odrębnego wyboru</translation>
    </message>
    <message>
        <source>Targeted advertising</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Reklama ukierunkowana</translation>
    </message>
    <message>
        <source>Is your data used to aim advertising at you?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Czy Twoje dane służą do kierowania do Ciebie reklam?</translation>
    </message>
    <message>
        <source>Yes, and no way to refuse is offered</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tak, i nie ma możliwości odmowy</translation>
    </message>
    <message>
        <source>Yes, unless you turn it off</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tak, chyba że to wyłączysz</translation>
    </message>
    <message>
        <source>Only if you agree first</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tylko jeśli wcześniej się zgodzisz</translation>
    </message>
    <message>
        <source>No targeted advertising is described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nie opisano reklamy ukierunkowanej</translation>
    </message>
    <message>
        <source>Sharing with others</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Udostępnianie innym</translation>
    </message>
    <message>
        <source>Do other companies get your personal data?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Czy inne firmy dostają Twoje dane osobowe?</translation>
    </message>
    <message>
        <source>Yes, unnamed companies, and not only those needed to run the service</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tak, niewymienione z nazwy, i to nie tylko te niezbędne do działania usługi</translation>
    </message>
    <message>
        <source>Yes, named companies, some of which the service could do without</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tak, wymienione z nazwy; bez niektórych usługa mogłaby się obejść</translation>
    </message>
    <message>
        <source>Only suppliers that the service needs, not all of them named</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tylko dostawcy niezbędni dla usługi, nie wszyscy wymienieni</translation>
    </message>
    <message>
        <source>Only suppliers that the service needs, each of them named</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tylko dostawcy niezbędni dla usługi, wszyscy wymienieni</translation>
    </message>
    <message>
        <source>No sharing with other companies is described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nie opisano udostępniania innym firmom</translation>
    </message>
    <message>
        <source>Data from elsewhere</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Dane z innych źródeł</translation>
    </message>
    <message>
        <source>Does the company get data about you from other sources?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Czy firma pozyskuje dane o Tobie z innych źródeł?</translation>
    </message>
    <message>
        <source>Yes, it gathers data about you from others</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tak, zbiera dane o Tobie od innych</translation>
    </message>
    <message>
        <source>Only what the service needs, such as an identity check</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tylko to, czego wymaga usługa, np. weryfikację tożsamości</translation>
    </message>
    <message>
        <source>No other sources are described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nie opisano innych źródeł</translation>
    </message>
    <message>
        <source>Your say over extra uses</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Twój wpływ na dodatkowe cele</translation>
    </message>
    <message>
        <source>Can you refuse uses of your data that the service doesn&apos;t need?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Czy możesz odmówić użycia danych do celów, których usługa nie wymaga?</translation>
    </message>
    <message>
        <source>No choice is offered</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nie ma wyboru</translation>
    </message>
    <message>
        <source>You can turn off some of them</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Możesz wyłączyć niektóre z nich</translation>
    </message>
    <message>
        <source>You can turn off all of them</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Możesz wyłączyć wszystkie</translation>
    </message>
    <message>
        <source>They happen only if you agree first</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Dochodzi do nich tylko za Twoją uprzednią zgodą</translation>
    </message>
    <message>
        <source>No such uses are described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nie opisano takich celów</translation>
    </message>
    <message>
        <source>What is collected</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Co jest zbierane</translation>
    </message>
    <message>
        <source>Are you told which data about you is collected?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Czy dowiadujesz się, jakie dane o Tobie są zbierane?</translation>
    </message>
    <message>
        <source>You are not told</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nie dowiadujesz się tego</translation>
    </message>
    <message>
        <source>Only in vague words</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tylko ogólnikowo</translation>
    </message>
    <message>
        <source>The kinds of data are given, with examples</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Podano rodzaje danych wraz z przykładami</translation>
    </message>
    <message>
        <source>Every item is listed</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Wymieniono każdą pozycję</translation>
    </message>
    <message>
        <source>It says that it collects none</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Firma twierdzi, że żadnych nie zbiera</translation>
    </message>
    <message>
        <source>Why it is collected</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Po co jest zbierane</translation>
    </message>
    <message>
        <source>Are you told what your data is collected for?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Czy dowiadujesz się, w jakim celu zbierane są Twoje dane?</translation>
    </message>
    <message>
        <source>No purposes are given</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nie podano celów</translation>
    </message>
    <message>
        <source>The purposes are vague</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Cele są niejasne</translation>
    </message>
    <message>
        <source>Most purposes are explained</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Większość celów wyjaśniono</translation>
    </message>
    <message>
        <source>The purposes are explained</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Cele wyjaśniono</translation>
    </message>
    <message>
        <source>Data leaks</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Wycieki danych</translation>
    </message>
    <message>
        <source>Will you be told if your data is leaked or stolen?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Czy dowiesz się o wycieku lub kradzieży Twoich danych?</translation>
    </message>
    <message>
        <source>It makes no promise to tell you</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Firma nie obiecuje powiadomienia</translation>
    </message>
    <message>
        <source>Yes, but it sets no deadline</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tak, ale bez podania terminu</translation>
    </message>
    <message>
        <source>Yes, within three days</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tak, w ciągu trzech dni</translation>
    </message>
    <message>
        <source>It holds too little data to reach you</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Firma ma za mało danych, by się z Tobą skontaktować</translation>
    </message>
    <message>
        <source>Deleting your data</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Usuwanie danych</translation>
    </message>
    <message>
        <source>Can you have your data erased for good?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Czy możesz trwale usunąć swoje dane?</translation>
    </message>
    <message>
        <source>No way to erase it is offered</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nie podano sposobu ich usunięcia</translation>
    </message>
    <message>
        <source>Yes, if you write and ask</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tak, jeśli o to napiszesz</translation>
    </message>
    <message>
        <source>Yes, you can do it yourself</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tak, możesz to zrobić samodzielnie</translation>
    </message>
    <message>
        <source>It says that it holds none</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Firma twierdzi, że żadnych nie przechowuje</translation>
    </message>
    <message>
        <source>Police and authorities</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Policja i organy</translation>
    </message>
    <message>
        <source>When can the police or other authorities get your data?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Kiedy policja lub inne organy mogą dostać Twoje dane?</translation>
    </message>
    <message>
        <source>The policy doesn&apos;t say</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Polityka tego nie mówi</translation>
    </message>
    <message>
        <source>Whenever the company finds a request reasonable</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Gdy tylko firma uzna żądanie za zasadne</translation>
    </message>
    <message>
        <source>Only when a binding legal order compels it</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tylko gdy wymusza to wiążący nakaz prawny</translation>
    </message>
    <message>
        <source>It holds nothing to hand over</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Firma nie ma czego przekazać</translation>
    </message>
    <message>
        <source>Never, as the law where it is based can&apos;t compel it</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nigdy, bo prawo kraju siedziby nie może jej do tego zmusić</translation>
    </message>
    <message>
        <source>Notice of changes</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Informacja o zmianach</translation>
    </message>
    <message>
        <source>Will you be told of important changes to the policy?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Czy dowiesz się o ważnych zmianach polityki?</translation>
    </message>
    <message>
        <source>Yes, it promises to tell you</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tak, firma obiecuje powiadomienie</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Wcześniejsze wersje</translation>
    </message>
    <message>
        <source>Can you see how the policy has changed over time?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Czy widać, jak polityka zmieniała się z czasem?</translation>
    </message>
    <message>
        <source>It gives no date and no earlier versions</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nie podano daty ani wcześniejszych wersji</translation>
    </message>
    <message>
        <source>It gives only the date of this version</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Podano tylko datę tej wersji</translation>
    </message>
    <message>
        <source>Earlier versions or a list of changes can be seen</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Dostępne są wcześniejsze wersje lub lista zmian</translation>
    </message>
    <message>
        <source>Security</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Bezpieczeństwo</translation>
    </message>
    <message>
        <source>Are you told how your data is kept safe?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Czy dowiadujesz się, jak chronione są Twoje dane?</translation>
    </message>
    <message>
        <source>No safeguards are described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Nie opisano zabezpieczeń</translation>
    </message>
    <message>
        <source>Only in general words</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Tylko ogólnie</translation>
    </message>
    <message>
        <source>Specific safeguards are described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Opisano konkretne zabezpieczenia</translation>
    </message>
    <message>
        <source>Safeguards are described, and the company reviews them</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Opisano zabezpieczenia, a firma je kontroluje</translation>
    </message>
    <message>
        <source>Safeguards are described, and outsiders review them</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Opisano zabezpieczenia, a kontrolują je podmioty zewnętrzne</translation>
    </message>
    <message>
        <source>Parties and scope</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Strony i zakres</translation>
    </message>
    <message>
        <source>Who the controller is</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Kim jest administrator</translation>
    </message>
    <message>
        <source>The agreement says who the controller is and how to reach them.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Umowa wskazuje, kim jest administrator i jak się z nim skontaktować.</translation>
    </message>
    <message>
        <source>Add the controller&apos;s legal name, its address and a contact.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać nazwę administratora, jego adres i dane kontaktowe.</translation>
    </message>
    <message>
        <source>Who the processor is</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Kim jest podmiot przetwarzający</translation>
    </message>
    <message>
        <source>The agreement says who the processor is and how to reach them.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Umowa wskazuje, kim jest podmiot przetwarzający i jak się z nim skontaktować.</translation>
    </message>
    <message>
        <source>Add the processor&apos;s legal name, its address and a contact for data protection.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać nazwę podmiotu przetwarzającego, jego adres i kontakt w sprawach ochrony danych.</translation>
    </message>
    <message>
        <source>How long the processing lasts</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Czas trwania przetwarzania</translation>
    </message>
    <message>
        <source>The agreement says for how long the data will be processed.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Umowa określa, jak długo dane będą przetwarzane.</translation>
    </message>
    <message>
        <source>Article 28(3)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28 ust. 3</translation>
    </message>
    <message>
        <source>Add when the processing begins and when it ends.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, kiedy przetwarzanie się zaczyna i kiedy kończy.</translation>
    </message>
    <message>
        <source>What is done with the data, and why</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Co dzieje się z danymi i po co</translation>
    </message>
    <message>
        <source>The agreement describes what kind of processing takes place and what it is for.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Umowa opisuje charakter i cel przetwarzania.</translation>
    </message>
    <message>
        <source>Add the subject of the processing, what is done with the data, and for which purposes.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać przedmiot przetwarzania, wykonywane na danych czynności i ich cele.</translation>
    </message>
    <message>
        <source>Which personal data</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Jakie dane osobowe</translation>
    </message>
    <message>
        <source>The agreement lists the kinds of personal data that are processed.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Umowa wymienia rodzaje przetwarzanych danych osobowych.</translation>
    </message>
    <message>
        <source>Add a list of the kinds of data, naming any sensitive ones.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać listę rodzajów danych, ze wskazaniem danych wrażliwych.</translation>
    </message>
    <message>
        <source>Whose personal data</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Czyje dane osobowe</translation>
    </message>
    <message>
        <source>The agreement lists the groups of people whom the data is about.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Umowa wymienia kategorie osób, których dane dotyczą.</translation>
    </message>
    <message>
        <source>Add a list of the groups of people concerned, such as staff or customers.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać listę kategorii osób, np. pracowników lub klientów.</translation>
    </message>
    <message>
        <source>Specific security measures</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Konkretne środki bezpieczeństwa</translation>
    </message>
    <message>
        <source>The agreement names specific safeguards, such as encryption, pseudonyms, access control, resilient systems, recovery after an incident or regular tests.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Umowa wskazuje konkretne zabezpieczenia, np. szyfrowanie, pseudonimizację, kontrolę dostępu, odporność systemów, przywracanie po incydencie lub regularne testy.</translation>
    </message>
    <message>
        <source>Article 32(1)(a)–(d)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 32 ust. 1 lit. a)–d)</translation>
    </message>
    <message>
        <source>Add an annex of the safeguards in use, covering encryption, access, recovery and testing.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać załącznik ze stosowanymi zabezpieczeniami: szyfrowaniem, dostępem, przywracaniem i testami.</translation>
    </message>
    <message>
        <source>Data breaches</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Naruszenia ochrony danych</translation>
    </message>
    <message>
        <source>What a breach notice contains</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Treść zgłoszenia naruszenia</translation>
    </message>
    <message>
        <source>A breach notice describes what happened, whom to contact, the likely consequences and what is being done about it.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Zgłoszenie naruszenia opisuje zdarzenie, punkt kontaktowy, możliwe konsekwencje i podejmowane działania.</translation>
    </message>
    <message>
        <source>Article 33(3)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 33 ust. 3</translation>
    </message>
    <message>
        <source>Add that a breach notice states what happened and to how many, a contact, the likely consequences and the steps taken.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że zgłoszenie podaje, co się stało i ilu osób dotyczy, punkt kontaktowy, możliwe konsekwencje i zastosowane środki.</translation>
    </message>
    <message>
        <source>Impact assessments</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Oceny skutków</translation>
    </message>
    <message>
        <source>What an impact assessment contains</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Treść oceny skutków</translation>
    </message>
    <message>
        <source>An impact assessment describes the processing and its purposes, weighs its necessity, proportionality and risks, and names the measures against them.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Ocena skutków opisuje przetwarzanie i jego cele, bada jego niezbędność, proporcjonalność i ryzyko oraz wskazuje środki zaradcze.</translation>
    </message>
    <message>
        <source>Article 35(7)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 35 ust. 7</translation>
    </message>
    <message>
        <source>Add what an impact assessment must cover, if the agreement provides for one.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, co musi obejmować ocena skutków, jeśli umowa ją przewiduje.</translation>
    </message>
    <message>
        <source>Sub-processors</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Dalsze podmioty przetwarzające</translation>
    </message>
    <message>
        <source>No sub-processor without permission</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podpowierzenie tylko za zgodą</translation>
    </message>
    <message>
        <source>The processor uses sub-processors only with the controller&apos;s written permission, given beforehand for each one or in general.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający korzysta z dalszych podmiotów tylko za uprzednią pisemną zgodą administratora, szczegółową lub ogólną.</translation>
    </message>
    <message>
        <source>Article 28(2)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28 ust. 2</translation>
    </message>
    <message>
        <source>Add that any sub-processor needs the controller&apos;s written permission in advance, specific or general.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że każde podpowierzenie wymaga uprzedniej pisemnej zgody administratora, szczegółowej lub ogólnej.</translation>
    </message>
    <message>
        <source>Notice of new sub-processors</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Informacja o nowych dalszych podmiotach</translation>
    </message>
    <message>
        <source>Under a general permission, the processor tells the controller before it adds or replaces a sub-processor.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Przy zgodzie ogólnej podmiot przetwarzający informuje administratora, zanim doda lub zastąpi dalszy podmiot.</translation>
    </message>
    <message>
        <source>Add that the processor gives notice before it adds or replaces a sub-processor, and how long before.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że podmiot przetwarzający uprzedza o dodaniu lub zastąpieniu dalszego podmiotu, i z jakim wyprzedzeniem.</translation>
    </message>
    <message>
        <source>Instructions and staff</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Polecenia i personel</translation>
    </message>
    <message>
        <source>Processing only on instructions</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Przetwarzanie tylko na polecenie</translation>
    </message>
    <message>
        <source>The processor handles the data only as the controller has instructed in documented form.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający przetwarza dane wyłącznie na udokumentowane polecenie administratora.</translation>
    </message>
    <message>
        <source>Article 28(3)(a)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28 ust. 3 lit. a)</translation>
    </message>
    <message>
        <source>Add that the processor acts only on the controller&apos;s documented instructions.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że podmiot przetwarzający działa wyłącznie na udokumentowane polecenie administratora.</translation>
    </message>
    <message>
        <source>The exception for legal duties</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Wyjątek dla obowiązków prawnych</translation>
    </message>
    <message>
        <source>The processor may depart from the instructions only where EU or national law that binds it demands this.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający może odstąpić od poleceń tylko wtedy, gdy wymaga tego wiążące go prawo UE lub prawo krajowe.</translation>
    </message>
    <message>
        <source>Add that only a duty under EU or Member State law allows processing outside the instructions.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że tylko obowiązek wynikający z prawa UE lub państwa członkowskiego pozwala przetwarzać dane poza poleceniami.</translation>
    </message>
    <message>
        <source>Notice of such a legal duty</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Informacja o takim obowiązku</translation>
    </message>
    <message>
        <source>Where the law makes it process the data, the processor tells the controller first, unless that law forbids this for an important public interest.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Gdy prawo nakazuje mu przetwarzanie, podmiot przetwarzający najpierw informuje administratora, chyba że prawo to zabrania tego z uwagi na ważny interes publiczny.</translation>
    </message>
    <message>
        <source>Add that the processor tells the controller of such a legal duty beforehand, unless the law forbids it.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że podmiot przetwarzający uprzedza administratora o takim obowiązku, chyba że prawo tego zabrania.</translation>
    </message>
    <message>
        <source>Staff are bound to secrecy</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Personel zobowiązany do tajemnicy</translation>
    </message>
    <message>
        <source>Everyone whom the processor lets handle the data is bound to confidentiality, by promise or by statute.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Każdy, kogo podmiot przetwarzający dopuszcza do danych, musi zachować tajemnicę na mocy zobowiązania lub ustawy.</translation>
    </message>
    <message>
        <source>Article 28(3)(b)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28 ust. 3 lit. b)</translation>
    </message>
    <message>
        <source>Add that all who handle the data are bound to confidentiality.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że wszyscy mający do czynienia z danymi są zobowiązani do zachowania tajemnicy.</translation>
    </message>
    <message>
        <source>The security that the law requires</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bezpieczeństwo wymagane prawem</translation>
    </message>
    <message>
        <source>The processor takes every security measure that Article 32 calls for.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający stosuje każdy środek bezpieczeństwa, którego wymaga art. 32.</translation>
    </message>
    <message>
        <source>Article 28(3)(c)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28 ust. 3 lit. c)</translation>
    </message>
    <message>
        <source>Add that the processor takes every measure that Article 32 GDPR calls for, and list them.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że podmiot przetwarzający stosuje każdy środek wymagany przez art. 32 RODO, i wymienić te środki.</translation>
    </message>
    <message>
        <source>Helping the controller</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Pomoc dla administratora</translation>
    </message>
    <message>
        <source>Help with people&apos;s requests</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Pomoc przy żądaniach osób</translation>
    </message>
    <message>
        <source>The processor helps the controller to answer people who use their rights, such as access or erasure.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający pomaga administratorowi odpowiadać osobom korzystającym ze swoich praw, np. dostępu lub usunięcia danych.</translation>
    </message>
    <message>
        <source>Article 28(3)(e)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28 ust. 3 lit. e)</translation>
    </message>
    <message>
        <source>Add that the processor helps to answer people who ask for access, correction, erasure or another right.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że podmiot przetwarzający pomaga odpowiadać na żądania dostępu, sprostowania, usunięcia danych i realizacji innych praw.</translation>
    </message>
    <message>
        <source>Help with security</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Pomoc w zakresie bezpieczeństwa</translation>
    </message>
    <message>
        <source>The processor helps the controller to meet the controller&apos;s own duty to keep the processing secure.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający pomaga administratorowi wywiązać się z jego własnego obowiązku zapewnienia bezpieczeństwa przetwarzania.</translation>
    </message>
    <message>
        <source>Article 28(3)(f)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28 ust. 3 lit. f)</translation>
    </message>
    <message>
        <source>Article 32</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 32</translation>
    </message>
    <message>
        <source>Add that the processor helps the controller to meet its security duties under Article 32 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że podmiot przetwarzający pomaga administratorowi wypełniać obowiązki w zakresie bezpieczeństwa z art. 32 RODO.</translation>
    </message>
    <message>
        <source>Help with consulting the authority</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Pomoc przy konsultacjach z organem</translation>
    </message>
    <message>
        <source>The processor helps the controller to consult the supervisory authority before high-risk processing begins.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający pomaga administratorowi skonsultować się z organem nadzorczym przed rozpoczęciem przetwarzania o wysokim ryzyku.</translation>
    </message>
    <message>
        <source>Article 36</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 36</translation>
    </message>
    <message>
        <source>Add that the processor helps with any prior consultation under Article 36 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że podmiot przetwarzający pomaga przy uprzednich konsultacjach z art. 36 RODO.</translation>
    </message>
    <message>
        <source>Help with reporting a breach to the authority</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Pomoc przy zgłaszaniu naruszenia organowi</translation>
    </message>
    <message>
        <source>The processor helps the controller to report a data breach to the supervisory authority.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający pomaga administratorowi zgłosić naruszenie ochrony danych organowi nadzorczemu.</translation>
    </message>
    <message>
        <source>Article 33</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 33</translation>
    </message>
    <message>
        <source>Add that the processor helps to report a breach to the authority under Article 33 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że podmiot przetwarzający pomaga zgłosić naruszenie organowi zgodnie z art. 33 RODO.</translation>
    </message>
    <message>
        <source>Help with telling people of a breach</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Pomoc przy zawiadamianiu osób o naruszeniu</translation>
    </message>
    <message>
        <source>The processor helps the controller to tell the people affected about a data breach.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający pomaga administratorowi zawiadomić osoby dotknięte naruszeniem ochrony danych.</translation>
    </message>
    <message>
        <source>Article 34</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 34</translation>
    </message>
    <message>
        <source>Add that the processor helps to tell the people affected by a breach, under Article 34 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że podmiot przetwarzający pomaga zawiadomić osoby dotknięte naruszeniem zgodnie z art. 34 RODO.</translation>
    </message>
    <message>
        <source>Help with impact assessments</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Pomoc przy ocenach skutków</translation>
    </message>
    <message>
        <source>The processor helps the controller with data protection impact assessments.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający pomaga administratorowi w ocenach skutków dla ochrony danych.</translation>
    </message>
    <message>
        <source>Article 35</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 35</translation>
    </message>
    <message>
        <source>Add that the processor helps with impact assessments under Article 35 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że podmiot przetwarzający pomaga w ocenach skutków z art. 35 RODO.</translation>
    </message>
    <message>
        <source>Audits and deletion</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Audyty i usuwanie danych</translation>
    </message>
    <message>
        <source>Deletion or return at the end</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Usunięcie lub zwrot na koniec</translation>
    </message>
    <message>
        <source>When the service ends, the processor deletes or hands back all the data, as the controller chooses, and keeps no copy unless the law demands it.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Po zakończeniu usługi podmiot przetwarzający, zależnie od decyzji administratora, usuwa lub zwraca wszystkie dane i nie zachowuje kopii, chyba że wymaga tego prawo.</translation>
    </message>
    <message>
        <source>Article 28(3)(g)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28 ust. 3 lit. g)</translation>
    </message>
    <message>
        <source>Add that at the end the processor deletes or returns all data, as the controller chooses, and deletes its copies.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że na koniec podmiot przetwarzający, zależnie od decyzji administratora, usuwa lub zwraca wszystkie dane oraz usuwa swoje kopie.</translation>
    </message>
    <message>
        <source>Warning of an unlawful instruction</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Ostrzeżenie o bezprawnym poleceniu</translation>
    </message>
    <message>
        <source>The processor tells the controller at once if it thinks that an instruction breaks data protection law.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający niezwłocznie informuje administratora, jeśli uważa, że polecenie narusza przepisy o ochronie danych.</translation>
    </message>
    <message>
        <source>GDPR, Article 28(3)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>RODO, art. 28 ust. 3</translation>
    </message>
    <message>
        <source>second subparagraph</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>akapit drugi</translation>
    </message>
    <message>
        <source>Add that the processor warns the controller at once of an instruction that it thinks unlawful.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że podmiot przetwarzający niezwłocznie ostrzega administratora o poleceniu, które uważa za bezprawne.</translation>
    </message>
    <message>
        <source>Proof of compliance</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Wykazanie zgodności</translation>
    </message>
    <message>
        <source>The processor gives the controller all the information needed to show that Article 28 is being kept.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający przekazuje administratorowi wszystkie informacje potrzebne do wykazania zgodności z art. 28.</translation>
    </message>
    <message>
        <source>Article 28(3)(h)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28 ust. 3 lit. h)</translation>
    </message>
    <message>
        <source>Add that the processor supplies all the information needed to prove compliance with Article 28 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że podmiot przetwarzający dostarcza wszystkie informacje potrzebne do wykazania zgodności z art. 28 RODO.</translation>
    </message>
    <message>
        <source>Audits and inspections</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Audyty i inspekcje</translation>
    </message>
    <message>
        <source>The processor permits and supports audits and inspections by the controller or its chosen auditor.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający umożliwia i wspiera audyty oraz inspekcje administratora lub wybranego przez niego audytora.</translation>
    </message>
    <message>
        <source>Add a right for the controller or its auditor to audit and inspect, with the processor&apos;s support.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać prawo administratora lub jego audytora do audytów i inspekcji, przy wsparciu podmiotu przetwarzającego.</translation>
    </message>
    <message>
        <source>The same duties for sub-processors</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Te same obowiązki dla dalszych podmiotów</translation>
    </message>
    <message>
        <source>The processor binds each sub-processor, by contract or another legal act, to the same data protection duties that it has itself.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający nakłada na każdy dalszy podmiot, umową lub innym aktem prawnym, te same obowiązki ochrony danych, które ma sam.</translation>
    </message>
    <message>
        <source>Article 28(4)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28 ust. 4</translation>
    </message>
    <message>
        <source>Article 28(3)(d)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28 ust. 3 lit. d)</translation>
    </message>
    <message>
        <source>Add that each sub-processor is bound by contract to the same data protection duties.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że każdy dalszy podmiot jest umownie związany tymi samymi obowiązkami ochrony danych.</translation>
    </message>
    <message>
        <source>Liability for sub-processors</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Odpowiedzialność za dalsze podmioty</translation>
    </message>
    <message>
        <source>The processor stays fully answerable to the controller for what its sub-processors do or fail to do.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający w pełni odpowiada wobec administratora za działania i zaniechania dalszych podmiotów.</translation>
    </message>
    <message>
        <source>Add that the processor stays fully liable for its sub-processors.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że podmiot przetwarzający ponosi pełną odpowiedzialność za dalsze podmioty.</translation>
    </message>
    <message>
        <source>Security that fits the risks</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bezpieczeństwo odpowiednie do ryzyka</translation>
    </message>
    <message>
        <source>The level of security is set with regard to the risk that data is destroyed, lost, altered, disclosed or accessed by accident or unlawfully.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Stopień bezpieczeństwa uwzględnia ryzyko, że dane zostaną przypadkowo lub bezprawnie zniszczone, utracone, zmienione, ujawnione albo udostępnione.</translation>
    </message>
    <message>
        <source>Article 32(2)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 32 ust. 2</translation>
    </message>
    <message>
        <source>Add that security is set by the risks of destruction, loss, alteration and unauthorised disclosure or access.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że zabezpieczenia dobiera się do ryzyka zniszczenia, utraty, zmiany oraz nieuprawnionego ujawnienia lub dostępu.</translation>
    </message>
    <message>
        <source>No transfer abroad without instructions</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Przekazanie za granicę tylko na polecenie</translation>
    </message>
    <message>
        <source>The processor sends data to third countries or international organisations only as the controller has instructed or permitted.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający przekazuje dane do państw trzecich lub organizacji międzynarodowych tylko na polecenie albo za zgodą administratora.</translation>
    </message>
    <message>
        <source>Article 44</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 44</translation>
    </message>
    <message>
        <source>Add that data leaves the EEA only on the controller&apos;s documented instructions, with lawful safeguards.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że dane opuszczają EOG tylko na udokumentowane polecenie administratora i z zabezpieczeniami wymaganymi prawem.</translation>
    </message>
    <message>
        <source>Codes of conduct and certification</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Kodeksy postępowania i certyfikacja</translation>
    </message>
    <message>
        <source>The processor may cite a certification or code of conduct, if approved, as one element of proof of its guarantees.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający może powołać się na zatwierdzoną certyfikację lub kodeks postępowania jako na jeden z dowodów swoich gwarancji.</translation>
    </message>
    <message>
        <source>Article 28(5)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28 ust. 5</translation>
    </message>
    <message>
        <source>Ask which approved codes of conduct or certifications the processor holds.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy zapytać, jakie zatwierdzone kodeksy postępowania lub certyfikaty ma podmiot przetwarzający.</translation>
    </message>
    <message>
        <source>Security that fits the risk to people</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Bezpieczeństwo odpowiednie do ryzyka dla osób</translation>
    </message>
    <message>
        <source>The processor&apos;s technical and organisational measures match how likely and how grave the risk to people&apos;s rights is.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Środki techniczne i organizacyjne podmiotu przetwarzającego odpowiadają prawdopodobieństwu i wadze ryzyka dla praw osób.</translation>
    </message>
    <message>
        <source>Article 32(1)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 32 ust. 1</translation>
    </message>
    <message>
        <source>Add that the measures must match the risk to the people concerned.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że środki muszą odpowiadać ryzyku dla osób, których dane dotyczą.</translation>
    </message>
    <message>
        <source>Staff follow the instructions</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Personel stosuje się do poleceń</translation>
    </message>
    <message>
        <source>The processor sees to it that people working under it handle the data only as the controller instructs.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający dba o to, by podległe mu osoby przetwarzały dane tylko na polecenie administratora.</translation>
    </message>
    <message>
        <source>Article 32(4)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 32 ust. 4</translation>
    </message>
    <message>
        <source>Article 29</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 29</translation>
    </message>
    <message>
        <source>Add that the processor&apos;s staff handle the data only as the controller instructs.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że personel podmiotu przetwarzającego przetwarza dane tylko na polecenie administratora.</translation>
    </message>
    <message>
        <source>Prompt notice of a breach</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Szybkie zgłoszenie naruszenia</translation>
    </message>
    <message>
        <source>Once it learns of a data breach, the processor tells the controller without undue delay.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Gdy podmiot przetwarzający dowie się o naruszeniu, bez zbędnej zwłoki informuje administratora.</translation>
    </message>
    <message>
        <source>Article 33(2)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 33 ust. 2</translation>
    </message>
    <message>
        <source>Add that the processor reports a breach to the controller without undue delay, and within how many hours.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że podmiot przetwarzający zgłasza naruszenie administratorowi bez zbędnej zwłoki, i w ciągu ilu godzin.</translation>
    </message>
    <message>
        <source>Liability and exit</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Odpowiedzialność i zakończenie</translation>
    </message>
    <message>
        <source>The processor&apos;s liability</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Odpowiedzialność podmiotu przetwarzającego</translation>
    </message>
    <message>
        <source>The processor answers for damage where it broke the GDPR&apos;s duties for processors, or went beyond or against lawful instructions.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Podmiot przetwarzający odpowiada za szkody, jeśli naruszył swoje obowiązki z RODO albo działał poza zgodnymi z prawem poleceniami lub wbrew nim.</translation>
    </message>
    <message>
        <source>Article 82(2)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 82 ust. 2</translation>
    </message>
    <message>
        <source>Add that the processor answers for damage from breaking its duties or lawful instructions.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że podmiot przetwarzający odpowiada za szkody wynikłe z naruszenia jego obowiązków lub zgodnych z prawem poleceń.</translation>
    </message>
    <message>
        <source>A right to object to sub-processors</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Prawo sprzeciwu wobec dalszych podmiotów</translation>
    </message>
    <message>
        <source>The controller can object when the processor plans to add or replace a sub-processor.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Administrator może wyrazić sprzeciw, gdy podmiot przetwarzający zamierza dodać lub zastąpić dalszy podmiot.</translation>
    </message>
    <message>
        <source>Add a right to object to a new sub-processor, and what follows from an objection.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać prawo sprzeciwu wobec nowego dalszego podmiotu oraz skutki sprzeciwu.</translation>
    </message>
    <message>
        <source>A right to suspend</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Prawo do zawieszenia</translation>
    </message>
    <message>
        <source>The controller can have the processing stopped for a time, in stated cases.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Administrator może w określonych przypadkach czasowo wstrzymać przetwarzanie.</translation>
    </message>
    <message>
        <source>Add a right to suspend the processing while the processor is in breach.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać prawo do zawieszenia przetwarzania na czas, gdy podmiot przetwarzający narusza umowę.</translation>
    </message>
    <message>
        <source>A right to terminate</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Prawo do rozwiązania umowy</translation>
    </message>
    <message>
        <source>The controller can end the agreement in stated cases.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Administrator może w określonych przypadkach rozwiązać umowę.</translation>
    </message>
    <message>
        <source>Add a right to end the agreement if the processor breaks it.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać prawo do rozwiązania umowy, jeśli podmiot przetwarzający ją naruszy.</translation>
    </message>
    <message>
        <source>The controller&apos;s own duties</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Własne obowiązki administratora</translation>
    </message>
    <message>
        <source>Reporting a breach in 72 hours</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Zgłoszenie naruszenia w 72 godziny</translation>
    </message>
    <message>
        <source>The controller reports a breach to the supervisory authority without undue delay, where feasible within 72 hours, unless a risk to people is unlikely.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Administrator zgłasza naruszenie organowi nadzorczemu bez zbędnej zwłoki, w miarę możliwości w ciągu 72 godzin, chyba że ryzyko dla osób jest mało prawdopodobne.</translation>
    </message>
    <message>
        <source>Article 33(1)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 33 ust. 1</translation>
    </message>
    <message>
        <source>Add that the controller reports breaches to the authority, where feasible within 72 hours.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że administrator zgłasza naruszenia organowi, w miarę możliwości w ciągu 72 godzin.</translation>
    </message>
    <message>
        <source>A record of breaches</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Dokumentacja naruszeń</translation>
    </message>
    <message>
        <source>The controller keeps a record of every data breach, its effects and the remedy.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Administrator dokumentuje każde naruszenie, jego skutki i działania zaradcze.</translation>
    </message>
    <message>
        <source>Article 33(5)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 33 ust. 5</translation>
    </message>
    <message>
        <source>Add that the controller keeps a record of breaches.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że administrator dokumentuje naruszenia.</translation>
    </message>
    <message>
        <source>Telling people of a breach</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Zawiadamianie osób o naruszeniu</translation>
    </message>
    <message>
        <source>The controller tells the people affected without undue delay when a breach is likely to put them at high risk.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Administrator bez zbędnej zwłoki zawiadamia osoby, dla których naruszenie może oznaczać wysokie ryzyko.</translation>
    </message>
    <message>
        <source>Article 34(1)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 34 ust. 1</translation>
    </message>
    <message>
        <source>Add that the controller tells people of a breach that puts them at high risk.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że administrator zawiadamia osoby o naruszeniu, które oznacza dla nich wysokie ryzyko.</translation>
    </message>
    <message>
        <source>Assessing high-risk processing</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Ocena przetwarzania o wysokim ryzyku</translation>
    </message>
    <message>
        <source>Before processing that is likely to bring a high risk, the controller carries out an impact assessment.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Przed przetwarzaniem, które może powodować wysokie ryzyko, administrator przeprowadza ocenę skutków.</translation>
    </message>
    <message>
        <source>Article 35(1)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 35 ust. 1</translation>
    </message>
    <message>
        <source>Add that the controller assesses high-risk processing before it begins.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że administrator ocenia przetwarzanie o wysokim ryzyku przed jego rozpoczęciem.</translation>
    </message>
    <message>
        <source>The data protection officer&apos;s advice</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Rada inspektora ochrony danych</translation>
    </message>
    <message>
        <source>For an impact assessment, the controller asks its data protection officer, if it has one, for advice.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Przy ocenie skutków administrator radzi się swojego inspektora ochrony danych, jeśli go ma.</translation>
    </message>
    <message>
        <source>Article 35(2)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 35 ust. 2</translation>
    </message>
    <message>
        <source>Add that the data protection officer advises on impact assessments.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że inspektor ochrony danych doradza przy ocenach skutków.</translation>
    </message>
    <message>
        <source>The views of the people concerned</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Opinie osób, których dane dotyczą</translation>
    </message>
    <message>
        <source>Where appropriate, the controller asks the people concerned, or those who speak for them, what they think of the planned processing.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>W stosownych przypadkach administrator pyta osoby, których dane dotyczą, lub ich przedstawicieli, co sądzą o planowanym przetwarzaniu.</translation>
    </message>
    <message>
        <source>Article 35(9)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 35 ust. 9</translation>
    </message>
    <message>
        <source>Add that the controller asks for the views of the people concerned, where appropriate.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że administrator w stosownych przypadkach zasięga opinii tych osób.</translation>
    </message>
    <message>
        <source>Reviewing the assessment</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Przegląd oceny</translation>
    </message>
    <message>
        <source>Where needed, and at least when the risk changes, the controller reviews whether the processing still follows the impact assessment.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>W razie potrzeby, a przynajmniej przy zmianie ryzyka, administrator sprawdza, czy przetwarzanie nadal odpowiada ocenie skutków.</translation>
    </message>
    <message>
        <source>Article 35(11)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 35 ust. 11</translation>
    </message>
    <message>
        <source>Add that the controller reviews the impact assessment when the risk changes.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że administrator dokonuje przeglądu oceny skutków, gdy zmienia się ryzyko.</translation>
    </message>
    <message>
        <source>The controller&apos;s liability</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Odpowiedzialność administratora</translation>
    </message>
    <message>
        <source>A controller answers for damage from processing of its own that breaks the GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Administrator odpowiada za szkody wynikłe z własnego przetwarzania naruszającego RODO.</translation>
    </message>
    <message>
        <source>Add that the controller answers for damage from processing that breaks the GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Należy dodać, że administrator odpowiada za szkody wynikłe z przetwarzania naruszającego RODO.</translation>
    </message>
    <message>
        <source>A mid-sized model from Alibaba&apos;s Qwen team. Not yet measured with ToSGuard.</source>
        <extracomment>catalogue.toml</extracomment>
        <translation>Średniej wielkości model zespołu Qwen firmy Alibaba. Jeszcze niezmierzony z ToSGuard.</translation>
    </message>
    <message>
        <source>A larger, slower model from Google. Not yet measured with ToSGuard.</source>
        <extracomment>catalogue.toml</extracomment>
        <translation>Większy, wolniejszy model firmy Google. Jeszcze niezmierzony z ToSGuard.</translation>
    </message>
    <message>
        <source>A small model from Hugging Face, for computers with little memory. A poor judge of clauses.</source>
        <extracomment>catalogue.toml</extracomment>
        <translation>Mały model od Hugging Face, do komputerów z małą pamięcią. Słabo ocenia klauzule.</translation>
    </message>
    <message>
        <source>how to reach the controller</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>jak skontaktować się z administratorem</translation>
    </message>
    <message>
        <source>how to reach the processor</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>jak skontaktować się z podmiotem przetwarzającym</translation>
    </message>
    <message>
        <source>which kinds of data they are</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>o jakie rodzaje danych chodzi</translation>
    </message>
    <message>
        <source>which groups of people they are</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>o jakie kategorie osób chodzi</translation>
    </message>
    <message>
        <source>that the notice names a contact</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>że zgłoszenie wskazuje punkt kontaktowy</translation>
    </message>
    <message>
        <source>that the notice gives the likely consequences</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>że zgłoszenie podaje możliwe konsekwencje</translation>
    </message>
    <message>
        <source>that the notice gives the steps taken</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>że zgłoszenie podaje zastosowane środki</translation>
    </message>
    <message>
        <source>that only the law allows an exception</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>że tylko prawo dopuszcza wyjątek</translation>
    </message>
    <message>
        <source>that the data is deleted</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>że dane są usuwane</translation>
    </message>
    <message>
        <source>that this happens when the service ends</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>że następuje to po zakończeniu usługi</translation>
    </message>
    <message>
        <source>that unlawful instructions are meant</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>że chodzi o bezprawne polecenia</translation>
    </message>
    <message>
        <source>that the warning comes at once</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>że ostrzeżenie następuje niezwłocznie</translation>
    </message>
    <message>
        <source>that the notice comes without undue delay</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>że zgłoszenie następuje bez zbędnej zwłoki</translation>
    </message>
    <message>
        <source>notice to you</source>
        <extracomment>changes.toml</extracomment>
        <translation>powiadomienie Cię</translation>
    </message>
    <message>
        <source>your consent</source>
        <extracomment>changes.toml</extracomment>
        <translation>Twoja zgoda</translation>
    </message>
    <message>
        <source>a refund</source>
        <extracomment>changes.toml</extracomment>
        <translation>zwrot pieniędzy</translation>
    </message>
    <message>
        <source>a reason that they must have</source>
        <extracomment>changes.toml</extracomment>
        <translation>powód, który firma musi mieć</translation>
    </message>
    <message>
        <source>your rights under the law</source>
        <extracomment>changes.toml</extracomment>
        <translation>Twoje prawa ustawowe</translation>
    </message>
    <message>
        <source>your right to leave</source>
        <extracomment>changes.toml</extracomment>
        <translation>Twoje prawo do rezygnacji</translation>
    </message>
    <message>
        <source>your right to opt out</source>
        <extracomment>changes.toml</extracomment>
        <translation>Twoje prawo do odmowy</translation>
    </message>
    <message>
        <source>acting without notice</source>
        <extracomment>changes.toml</extracomment>
        <translation>działanie bez uprzedzenia</translation>
    </message>
    <message>
        <source>acting without your consent</source>
        <extracomment>changes.toml</extracomment>
        <translation>działanie bez Twojej zgody</translation>
    </message>
    <message>
        <source>acting for any reason</source>
        <extracomment>changes.toml</extracomment>
        <translation>działanie z dowolnego powodu</translation>
    </message>
    <message>
        <source>a refusal of refunds</source>
        <extracomment>changes.toml</extracomment>
        <translation>odmowa zwrotów</translation>
    </message>
    <message>
        <source>an exclusion of liability</source>
        <extracomment>changes.toml</extracomment>
        <translation>wyłączenie odpowiedzialności</translation>
    </message>
    <message>
        <source>compulsory arbitration</source>
        <extracomment>changes.toml</extracomment>
        <translation>obowiązkowy arbitraż</translation>
    </message>
    <message>
        <source>selling your data</source>
        <extracomment>changes.toml</extracomment>
        <translation>sprzedaż Twoich danych</translation>
    </message>
    <message>
        <source>The notice that you must give</source>
        <extracomment>changes.toml</extracomment>
        <translation>Wyprzedzenie, które musisz zachować</translation>
    </message>
    <message>
        <source>The notice that you get</source>
        <extracomment>changes.toml</extracomment>
        <translation>Wyprzedzenie, z jakim Cię informują</translation>
    </message>
    <message>
        <source>The time that you have</source>
        <extracomment>changes.toml</extracomment>
        <translation>Czas, który masz</translation>
    </message>
    <message>
        <source>The most that they will pay you</source>
        <extracomment>changes.toml</extracomment>
        <translation>Najwyższa kwota, jaką Ci zapłacą</translation>
    </message>
    <message>
        <source>What you pay</source>
        <extracomment>changes.toml</extracomment>
        <translation>To, co płacisz</translation>
    </message>
    <message>
        <source>Arabic</source>
        <extracomment>core/languages.py</extracomment>
        <translation>arabski</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>bułgarski</translation>
    </message>
    <message>
        <source>Catalan</source>
        <extracomment>core/languages.py</extracomment>
        <translation>kataloński</translation>
    </message>
    <message>
        <source>Czech</source>
        <extracomment>core/languages.py</extracomment>
        <translation>czeski</translation>
    </message>
    <message>
        <source>Danish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>duński</translation>
    </message>
    <message>
        <source>German</source>
        <extracomment>core/languages.py</extracomment>
        <translation>niemiecki</translation>
    </message>
    <message>
        <source>Greek</source>
        <extracomment>core/languages.py</extracomment>
        <translation>grecki</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>core/languages.py</extracomment>
        <translation>angielski</translation>
    </message>
    <message>
        <source>Spanish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>hiszpański</translation>
    </message>
    <message>
        <source>Estonian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>estoński</translation>
    </message>
    <message>
        <source>Finnish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>fiński</translation>
    </message>
    <message>
        <source>French</source>
        <extracomment>core/languages.py</extracomment>
        <translation>francuski</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <extracomment>core/languages.py</extracomment>
        <translation>hebrajski</translation>
    </message>
    <message>
        <source>Hindi</source>
        <extracomment>core/languages.py</extracomment>
        <translation>hindi</translation>
    </message>
    <message>
        <source>Croatian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>chorwacki</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>węgierski</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>indonezyjski</translation>
    </message>
    <message>
        <source>Italian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>włoski</translation>
    </message>
    <message>
        <source>Japanese</source>
        <extracomment>core/languages.py</extracomment>
        <translation>japoński</translation>
    </message>
    <message>
        <source>Korean</source>
        <extracomment>core/languages.py</extracomment>
        <translation>koreański</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>litewski</translation>
    </message>
    <message>
        <source>Latvian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>łotewski</translation>
    </message>
    <message>
        <source>Dutch</source>
        <extracomment>core/languages.py</extracomment>
        <translation>niderlandzki</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>norweski</translation>
    </message>
    <message>
        <source>Polish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>polski</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <extracomment>core/languages.py</extracomment>
        <translation>portugalski</translation>
    </message>
    <message>
        <source>Romanian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>rumuński</translation>
    </message>
    <message>
        <source>Russian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>rosyjski</translation>
    </message>
    <message>
        <source>Slovak</source>
        <extracomment>core/languages.py</extracomment>
        <translation>słowacki</translation>
    </message>
    <message>
        <source>Slovene</source>
        <extracomment>core/languages.py</extracomment>
        <translation>słoweński</translation>
    </message>
    <message>
        <source>Swedish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>szwedzki</translation>
    </message>
    <message>
        <source>Thai</source>
        <extracomment>core/languages.py</extracomment>
        <translation>tajski</translation>
    </message>
    <message>
        <source>Turkish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>turecki</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>ukraiński</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <extracomment>core/languages.py</extracomment>
        <translation>wietnamski</translation>
    </message>
    <message>
        <source>Chinese</source>
        <extracomment>core/languages.py</extracomment>
        <translation>chiński</translation>
    </message>
    <message>
        <source>Reading the document</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Odczytywanie dokumentu</translation>
    </message>
    <message>
        <source>Recognising scanned text</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Rozpoznawanie zeskanowanego tekstu</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Wczytywanie modelu</translation>
    </message>
    <message>
        <source>Checking the clauses</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Sprawdzanie klauzul</translation>
    </message>
    <message>
        <source>Comparing the versions</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Porównywanie wersji</translation>
    </message>
    <message>
        <source>Loading the language model</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Wczytywanie modelu językowego</translation>
    </message>
    <message>
        <source>Asking the language model</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Odpytywanie modelu językowego</translation>
    </message>
    <message>
        <source>Writing the answer</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Pisanie odpowiedzi</translation>
    </message>
    <message>
        <source>Downloading</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Pobieranie</translation>
    </message>
    <message>
        <source>Converting</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Konwertowanie</translation>
    </message>
    <message>
        <source>Copying</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Kopiowanie</translation>
    </message>
    <message>
        <source>Verifying</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Sprawdzanie integralności</translation>
    </message>
    <message>
        <source>What is attached to this email was not read ({names}); save each attachment and check it by itself.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Załączników tej wiadomości nie odczytano ({names}); zapisz każdy załącznik i sprawdź go osobno.</translation>
    </message>
    <message>
        <source>There is no readable text on {pages}, which looks blank; see the original.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Brak czytelnego tekstu ({pages}), strona wygląda na pustą; zajrzyj do oryginału.</translation>
    </message>
    <message>
        <source>There is no readable text on {pages}, which look blank; see the original.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Brak czytelnego tekstu ({pages}), strony wyglądają na puste; zajrzyj do oryginału.</translation>
    </message>
    <message>
        <source>Some or all of {pages} could not be read and was not checked; read the original, or check a sharper copy.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>W całości lub części nie udało się odczytać, więc nie sprawdzono: {pages}. Przeczytaj oryginał lub sprawdź wyraźniejszą kopię.</translation>
    </message>
    <message>
        <source>Some or all of {pages} is a picture or garbled, and was not checked; to read it, add text recognition (OCR) with `pip install &quot;.[ocr]&quot;` in ToSGuard&apos;s folder, or start with `python3 dev.py run --with-ocr`.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>W całości lub części obraz albo zniekształcony tekst, więc nie sprawdzono: {pages}. Aby to odczytać, dodaj rozpoznawanie tekstu (OCR) poleceniem `pip install &quot;.[ocr]&quot;` w folderze ToSGuard lub uruchom `python3 dev.py run --with-ocr`.</translation>
    </message>
    <message>
        <source>The text of {pages} was recognised from a picture (OCR), which can misread or miss words; compare the quotes with the original.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Tekst ({pages}) rozpoznano z obrazu (OCR), co może przekręcać lub pomijać słowa; porównaj cytaty z oryginałem.</translation>
    </message>
    <message>
        <source>This file ends abruptly, so part of the contract may be missing; save or download it again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ten plik nagle się urywa, więc może brakować części umowy; zapisz lub pobierz go ponownie.</translation>
    </message>
    <message>
        <source>This document holds a large picture, and any text in it was not read; save the document as PDF and check that.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ten dokument zawiera duży obraz, którego tekstu nie odczytano; zapisz dokument jako PDF i sprawdź ten plik.</translation>
    </message>
    <message>
        <source>Another file is embedded in this document and was not read; open it and check it by itself.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>W tym dokumencie osadzono inny plik, którego nie odczytano; otwórz go i sprawdź osobno.</translation>
    </message>
    <message>
        <source>This page shows another document in a frame, which was not read; if the contract is in it, save that document itself or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ta strona wyświetla w ramce inny dokument, którego nie odczytano; jeśli to w nim jest umowa, zapisz ten dokument lub wklej jego tekst.</translation>
    </message>
    <message>
        <source>Parts of this PDF are damaged, so some of its text may be missing; download or save it again, and check that copy.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Części tego pliku PDF są uszkodzone, więc może brakować tekstu; pobierz lub zapisz go ponownie i sprawdź tę kopię.</translation>
    </message>
    <message>
        <source>This result rests on a language model that has not passed its test (`tosguard models test`); use Quick or Thorough for a result that you can rely on.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ten wynik opiera się na modelu językowym, który nie zaliczył testu (`tosguard models test`); aby dostać wiarygodny wynik, użyj trybu Szybkiego lub Dokładnego.</translation>
    </message>
    <message>
        <source>This result rests on a language model that has not passed its test (`tosguard models test`); read the document yourself, or choose a model that has.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ten wynik opiera się na modelu językowym, który nie zaliczył testu (`tosguard models test`); przeczytaj dokument samodzielnie lub wybierz model, który go zaliczył.</translation>
    </message>
    <message>
        <source>The name given for the {role} is not in this text, so a duty may be misjudged; give that party&apos;s name as the text writes it (--{detail} NAME).</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nazwy podanej jako {role} nie ma w tym tekście, więc obowiązek mógł zostać źle oceniony; podaj nazwę tej strony tak, jak w tekście (--{detail} NAZWA).</translation>
    </message>
    <message>
        <source>No {role} was found in this text, so a duty may be misjudged; give that party&apos;s name as the text writes it (--{detail} NAME).</source>
        <extracomment>relayed.toml</extracomment>
        <translation>W tym tekście nie znaleziono strony „{role}”, więc obowiązek mógł zostać źle oceniony; podaj nazwę tej strony tak, jak w tekście (--{detail} NAZWA).</translation>
    </message>
    <message>
        <source>This text is too short to be a whole contract; check that you pasted or saved all of it.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ten tekst jest za krótki na całą umowę; sprawdź, czy wklejono lub zapisano całość.</translation>
    </message>
    <message>
        <source>This does not read like a contract; check that you chose the right file, or copied the terms themselves.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>To nie wygląda na umowę; sprawdź, czy wybrano właściwy plik lub skopiowano sam regulamin.</translation>
    </message>
    <message>
        <source>This does not read like a privacy policy, so the answers may mean nothing; check that you chose the right file, and the right kind of document.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>To nie wygląda na politykę prywatności, więc odpowiedzi mogą nic nie znaczyć; sprawdź, czy wybrano właściwy plik i rodzaj dokumentu.</translation>
    </message>
    <message>
        <source>This does not read like a data processing agreement, so the result may mean nothing; check that you chose the right file, and the right kind of document.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>To nie wygląda na umowę powierzenia przetwarzania danych, więc wynik może nic nie znaczyć; sprawdź, czy wybrano właściwy plik i rodzaj dokumentu.</translation>
    </message>
    <message>
        <source>This text is in {language}, and {reader} knows only {languages}, so it may {fault}; check a version that it can read.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Język tego tekstu to {language}, a {reader} zna tylko {languages}, więc może {fault}; sprawdź wersję, którą umie przeczytać.</translation>
    </message>
    <message numerus="yes">
        <source>About {n} words of this text are in {language}, and {reader} may miss any clause in them; check a translation of that part.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Język około {n} słów tego tekstu to {language}, a {reader} może przeoczyć w nich każdą klauzulę; sprawdź tłumaczenie tej części.</numerusform>
            <numerusform>Język około {n} słów tego tekstu to {language}, a {reader} może przeoczyć w nich każdą klauzulę; sprawdź tłumaczenie tej części.</numerusform>
            <numerusform>Język około {n} słów tego tekstu to {language}, a {reader} może przeoczyć w nich każdą klauzulę; sprawdź tłumaczenie tej części.</numerusform>
        </translation>
    </message>
    <message>
        <source>The two texts have little in common, so clauses that say the same in other words are listed as removed and added; make sure that they are versions of one document.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Te teksty mają mało wspólnego, więc klauzule mówiące to samo innymi słowami figurują jako usunięte i dodane; upewnij się, że to wersje jednego dokumentu.</translation>
    </message>
    <message>
        <source>The old version was checked as {old} and the new one as {new}, so their results can&apos;t be set side by side; check both again as one kind.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Starą wersję sprawdzono jako {old}, a nową jako {new}, więc wyników nie da się zestawić; sprawdź obie ponownie jako ten sam rodzaj.</translation>
    </message>
    <message>
        <source>The two versions were checked by different models, which may judge the same wording differently; check both again with one.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Wersje sprawdziły różne modele, które mogą różnie ocenić to samo brzmienie; sprawdź obie ponownie jednym modelem.</translation>
    </message>
    <message>
        <source>The language model has not read every clause yet.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Model językowy nie przeczytał jeszcze wszystkich klauzul.</translation>
    </message>
    <message>
        <source>Clauses are found by their words, so ask in the language of the contract.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Klauzule są wyszukiwane po słowach, więc pytaj w języku umowy.</translation>
    </message>
    <message>
        <source>This picture has more than the {limit} megapixels that ToSGuard reads; save it at a lower resolution.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ten obraz przekracza limit ToSGuard wynoszący {limit} Mpx; zapisz go w niższej rozdzielczości.</translation>
    </message>
    <message>
        <source>This document holds no text; paste the contract, or choose another file.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ten dokument nie zawiera tekstu; wklej umowę lub wybierz inny plik.</translation>
    </message>
    <message>
        <source>This is a web address, and ToSGuard fetches nothing from the internet; open the page in your browser, then save it or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>To adres internetowy, a ToSGuard niczego nie pobiera z internetu; otwórz stronę w przeglądarce, a potem ją zapisz lub wklej jej tekst.</translation>
    </message>
    <message>
        <source>This is a folder, not a document; choose a file inside it.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>To folder, a nie dokument; wybierz plik z tego folderu.</translation>
    </message>
    <message>
        <source>This folder holds no documents; choose another one, or a file.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ten folder nie zawiera dokumentów; wybierz inny folder lub plik.</translation>
    </message>
    <message>
        <source>This file does not exist; check its name and its folder.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ten plik nie istnieje; sprawdź jego nazwę i folder.</translation>
    </message>
    <message>
        <source>This file could not be opened ({detail}); check that you may read it, or copy it to another folder.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nie udało się otworzyć tego pliku ({detail}); sprawdź, czy masz prawo go czytać, lub skopiuj go do innego folderu.</translation>
    </message>
    <message>
        <source>This {kind} is damaged or incomplete; save or download it again, or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ten plik ({kind}) jest uszkodzony lub niepełny; zapisz lub pobierz go ponownie albo wklej jego tekst.</translation>
    </message>
    <message>
        <source>This file is encrypted; open it in the program that made it, and save a copy without the password or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ten plik jest zaszyfrowany; otwórz go w programie, w którym powstał, i zapisz kopię bez hasła lub wklej jego tekst.</translation>
    </message>
    <message>
        <source>This is {kind}, which ToSGuard can&apos;t read; {remedy}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>To {kind}, a tego ToSGuard nie odczytuje; {remedy}.</translation>
    </message>
    <message>
        <source>This document is over ToSGuard&apos;s limit of {limit}; split it and check each part.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ten dokument przekracza limit ToSGuard ({limit}); podziel go i sprawdź każdą część.</translation>
    </message>
    <message>
        <source>This is not a document but binary data; choose a PDF, Word, text or web page file, or a picture of the contract.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>To nie dokument, lecz dane binarne; wybierz plik PDF, Word, tekstowy, stronę internetową lub zdjęcie umowy.</translation>
    </message>
    <message>
        <source>This PDF is locked with a certificate or a rights system; open it in its own viewer, print it to a new PDF and check that.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ten PDF jest zablokowany certyfikatem lub systemem uprawnień; otwórz go w jego przeglądarce, wydrukuj do nowego pliku PDF i sprawdź ten plik.</translation>
    </message>
    <message>
        <source>That password does not open this PDF; check it and try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>To hasło nie otwiera tego pliku PDF; sprawdź je i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>This PDF is locked; enter its password (on the command line, with --password).</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ten PDF jest zablokowany; podaj hasło (w wierszu poleceń: --password).</translation>
    </message>
    <message>
        <source>The reader stopped unexpectedly on this document, which may be damaged; save or download it again, or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Odczyt tego dokumentu nagle się przerwał, plik może być uszkodzony; zapisz lub pobierz go ponownie albo wklej jego tekst.</translation>
    </message>
    <message>
        <source>The checking process stopped unexpectedly, perhaps for lack of memory; close other programs and try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Sprawdzanie nagle się przerwało, być może z braku pamięci; zamknij inne programy i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Reading this document made no progress and was stopped; save or download it again, or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Odczyt tego dokumentu nie postępował i został przerwany; zapisz lub pobierz go ponownie albo wklej jego tekst.</translation>
    </message>
    <message>
        <source>This computer ran out of memory; close other programs and try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Na tym komputerze zabrakło pamięci; zamknij inne programy i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>This document could not be read ({detail}) and may be damaged; save or download it again, or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nie udało się odczytać tego dokumentu ({detail}), może być uszkodzony; zapisz lub pobierz go ponownie albo wklej jego tekst.</translation>
    </message>
    <message>
        <source>ToSGuard met an unexpected fault ({detail}); run `tosguard doctor` to test the installation.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>W ToSGuard wystąpił nieoczekiwany błąd ({detail}); uruchom `tosguard doctor`, aby sprawdzić instalację.</translation>
    </message>
    <message>
        <source>ToSGuard met an unexpected fault ({detail}); try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>W ToSGuard wystąpił nieoczekiwany błąd ({detail}); spróbuj ponownie.</translation>
    </message>
    <message>
        <source>The check was cancelled before it had finished.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Sprawdzanie anulowano przed końcem.</translation>
    </message>
    <message>
        <source>The library does not keep your checklist; choose it again to check this document again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Biblioteka nie przechowuje Twojej listy kontrolnej; wybierz ją ponownie, aby jeszcze raz sprawdzić ten dokument.</translation>
    </message>
    <message>
        <source>{name} is the contract itself and was left as it is; choose another name.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{name} to sama umowa i plik pozostał bez zmian; wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>{path} could not be written ({detail}); choose a place that exists, has room and that you may write to.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nie udało się zapisać {path} ({detail}); wybierz istniejące miejsce z wolną przestrzenią i prawem zapisu.</translation>
    </message>
    <message>
        <source>The model file {path} is missing or damaged; copy the model again, or reinstall ToSGuard if it is the built-in one.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Brak pliku modelu {path} lub jest on uszkodzony; skopiuj model ponownie, a jeśli to model wbudowany, zainstaluj ToSGuard od nowa.</translation>
    </message>
    <message>
        <source>The language model ran out of memory; close other programs or use a smaller model.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Modelowi językowemu zabrakło pamięci; zamknij inne programy lub użyj mniejszego modelu.</translation>
    </message>
    <message>
        <source>This computer&apos;s processor can&apos;t run a language model (it lacks {detail}); use the Quick check, which works here, or a newer computer for Thorough.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Procesor tego komputera nie uruchomi modelu językowego (brak {detail}); użyj trybu Szybkiego, który tu działa, lub nowszego komputera do trybu Dokładnego.</translation>
    </message>
    <message>
        <source>The language model {model} could not be loaded: it is damaged, too large for the free memory or too new for this ToSGuard; get it again or choose another.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nie udało się wczytać modelu językowego {model}: jest uszkodzony, za duży na wolną pamięć lub za nowy dla tej wersji ToSGuard; pobierz go ponownie lub wybierz inny.</translation>
    </message>
    <message>
        <source>{path} is not a GGUF model; choose a language model&apos;s .gguf file, or download it again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{path} nie jest modelem GGUF; wybierz plik .gguf modelu językowego lub pobierz go ponownie.</translation>
    </message>
    <message>
        <source>{path} is incomplete, as after a download or a copy that was cut short; download or copy it again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Plik {path} jest niepełny, jak po przerwanym pobieraniu lub kopiowaniu; pobierz lub skopiuj go ponownie.</translation>
    </message>
    <message>
        <source>{path} holds no model; choose a .gguf file, an exported encoder, or a folder with one of them in it.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{path} nie zawiera modelu; wybierz plik .gguf, wyeksportowany enkoder lub folder z jednym z nich.</translation>
    </message>
    <message>
        <source>{model} is too large: it needs about {needed} of memory and this computer has {memory}; choose a smaller model.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model} jest za duży: wymaga około {needed} pamięci, a ten komputer ma {memory}; wybierz mniejszy model.</translation>
    </message>
    <message>
        <source>The model needs {needed} in {folder}, where {free} is free; make room there and try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Model wymaga {needed} w {folder}, gdzie wolne jest {free}; zwolnij tam miejsce i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>The download from {name} stopped, because {cause}; check the internet connection and try again, and it will go on where it stopped.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Pobieranie z {name} przerwano, bo {cause}; sprawdź połączenie z internetem i spróbuj ponownie, a zostanie wznowione od tego miejsca.</translation>
    </message>
    <message>
        <source>An administrator has switched downloads off (in {path}); add a model from a file or a USB stick instead.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Administrator wyłączył pobieranie (w {path}); dodaj model z pliku lub pendrive&apos;a.</translation>
    </message>
    <message>
        <source>The question is empty or too long; ask one of at most {limit} characters.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Pytanie jest puste lub za długie; może mieć najwyżej {limit} znaków.</translation>
    </message>
    <message>
        <source>You already have a category of this name; choose another.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Masz już kategorię o tej nazwie; wybierz inną.</translation>
    </message>
    <message>
        <source>A category needs a name; give one of 1 to {limit} letters or digits.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Kategoria musi mieć nazwę; podaj od 1 do {limit} liter lub cyfr.</translation>
    </message>
    <message>
        <source>A category needs a definition; say which clauses belong to it in at most {limit} characters.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Kategoria musi mieć definicję; napisz w najwyżej {limit} znakach, które klauzule do niej należą.</translation>
    </message>
    <message>
        <source>No finding has been confirmed yet, and a letter quotes only confirmed ones; confirm at least one, then draft it again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nie potwierdzono jeszcze żadnego wskazania, a pismo cytuje tylko potwierdzone; potwierdź co najmniej jedno i przygotuj je ponownie.</translation>
    </message>
    <message>
        <source>No finding of these documents has been reviewed; confirm or dismiss some first.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nie zweryfikowano żadnego wskazania w tych dokumentach; najpierw potwierdź lub odrzuć niektóre.</translation>
    </message>
    <message>
        <source>The file has changed or gone since it was checked, so its report was saved without it.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Plik zmienił się lub zniknął od czasu sprawdzenia, więc raport zapisano bez niego.</translation>
    </message>
    <message>
        <source>The library has this document&apos;s report but not its file; open the file and save it again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Biblioteka ma raport tego dokumentu, ale nie jego plik; otwórz plik i zapisz go ponownie.</translation>
    </message>
    <message>
        <source>The library was damaged, so it was set aside as {path} and a new one begins; import that file to rescue what can still be read.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Biblioteka była uszkodzona, więc odłożono ją jako {path} i założono nową; zaimportuj ten plik, aby odzyskać to, co da się odczytać.</translation>
    </message>
    <message>
        <source>Another program has kept the library busy for too long; let it finish or close it, then try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Inny program zbyt długo zajmuje bibliotekę; poczekaj, aż skończy, lub go zamknij i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>{path} is not a ToSGuard library export, or it is damaged; export it again and copy the whole file.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{path} nie jest eksportem biblioteki ToSGuard lub jest uszkodzony; wyeksportuj ponownie i skopiuj cały plik.</translation>
    </message>
    <message>
        <source>Traces of the text may remain on the disk until the next deletion.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ślady tekstu mogą zostać na dysku do następnego usuwania.</translation>
    </message>
    <message>
        <source>The damaged library {path} may still hold a copy; delete that file too.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Uszkodzona biblioteka {path} może nadal zawierać kopię; usuń także ten plik.</translation>
    </message>
    <message>
        <source>Nothing was found that clearly says this.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nie znaleziono niczego, co jasno to mówi.</translation>
    </message>
    <message>
        <source>The nearest wording is quoted; see whether it is enough.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Zacytowano najbliższy zapis; oceń, czy wystarcza.</translation>
    </message>
    <message>
        <source>The agreement mentions standard contractual clauses, which may supply it where they apply.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Umowa wspomina o standardowych klauzulach umownych, które mogą to zapewniać, o ile mają zastosowanie.</translation>
    </message>
    <message>
        <source>There was no text to check.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nie było tekstu do sprawdzenia.</translation>
    </message>
    <message>
        <source>The agreement covers this, but doesn&apos;t seem to say {parts}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Umowa to obejmuje, ale chyba nie mówi, {parts}.</translation>
    </message>
    <message>
        <source>The quoted wording comes close, but may not say all of this.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Zacytowany zapis jest bliski, ale może nie mówić wszystkiego.</translation>
    </message>
    <message>
        <source>Quick was trained on too few examples to judge this; look for it yourself.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Tryb Szybki trenowano na zbyt małej liczbie przykładów, by to ocenić; poszukaj tego samodzielnie.</translation>
    </message>
    <message>
        <source>The language model takes the quoted wording to say this.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Według modelu językowego zacytowany zapis to mówi.</translation>
    </message>
    <message>
        <source>The language model found no paragraph that says this.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Model językowy nie znalazł akapitu, który to mówi.</translation>
    </message>
    <message>
        <source>The old version has this wording too, elsewhere.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Stara wersja też ma ten zapis, w innym miejscu.</translation>
    </message>
    <message>
        <source>The new clause is potentially unfair.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nowa klauzula jest potencjalnie nieuczciwa.</translation>
    </message>
    <message>
        <source>The new clause is borderline.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nowa klauzula jest wątpliwa.</translation>
    </message>
    <message>
        <source>The new version still has this wording elsewhere.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nowa wersja nadal ma ten zapis w innym miejscu.</translation>
    </message>
    <message>
        <source>Another potentially unfair clause of its kind takes its place.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Zastępuje ją inna potencjalnie nieuczciwa klauzula tego rodzaju.</translation>
    </message>
    <message>
        <source>A potentially unfair clause is gone.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Zniknęła potencjalnie nieuczciwa klauzula.</translation>
    </message>
    <message>
        <source>The clause was borderline.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Klauzula była wątpliwa.</translation>
    </message>
    <message>
        <source>The new wording is potentially unfair in a way that the old was not.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nowe brzmienie jest potencjalnie nieuczciwe w sposób, w jaki stare nie było.</translation>
    </message>
    <message>
        <source>The new wording seems to go against your privacy.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nowe brzmienie wydaje się niekorzystne dla Twojej prywatności.</translation>
    </message>
    <message>
        <source>The old wording was potentially unfair; the new one is not flagged.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Stare brzmienie było potencjalnie nieuczciwe; nowego nie oznaczono.</translation>
    </message>
    <message>
        <source>A negation or an exception changed.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Zmieniło się przeczenie lub wyjątek.</translation>
    </message>
    <message>
        <source>A number or a date changed.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Zmieniła się liczba lub data.</translation>
    </message>
    <message>
        <source>Potentially unfair in both versions.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Potencjalnie nieuczciwa w obu wersjach.</translation>
    </message>
    <message>
        <source>A wording is borderline.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Jedno z brzmień jest wątpliwe.</translation>
    </message>
    <message>
        <source>Only one wording is flagged, but they differ too little to judge.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Oznaczono tylko jedno brzmienie, ale różnią się za mało, by to ocenić.</translation>
    </message>
    <message>
        <source>It is still potentially unfair.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nadal jest potencjalnie nieuczciwa.</translation>
    </message>
    <message>
        <source>It no longer provides for {what}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Już nie przewidziano: {what}.</translation>
    </message>
    <message>
        <source>It now provides for {what}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Teraz przewidziano: {what}.</translation>
    </message>
    <message>
        <source>{what} went from {detail} to {name}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{what}: wcześniej {detail}, teraz {name}.</translation>
    </message>
    <message>
        <source>It looks better, but the new version could not be checked in full.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Wygląda lepiej, ale nowej wersji nie udało się sprawdzić w całości.</translation>
    </message>
    <message>
        <source>No verdict: the text that was read is the same, but see the warnings.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Brak oceny: odczytany tekst jest taki sam, ale zobacz ostrzeżenia.</translation>
    </message>
    <message>
        <source>No clause was found about this, but the contract may put it in other words; try asking differently.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nie znaleziono klauzuli na ten temat, ale umowa może ujmować to innymi słowami; spróbuj zapytać inaczej.</translation>
    </message>
    <message>
        <source>The language model gave no answer that keeps to these clauses; read them.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Model językowy nie dał odpowiedzi trzymającej się tych klauzul; przeczytaj je.</translation>
    </message>
    <message>
        <source>{model} passed this short test, but it will still make mistakes.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model} zaliczył ten krótki test, ale i tak będzie popełniać błędy.</translation>
    </message>
    <message>
        <source>{model} failed the test: you can use it, but its opinions will be marked as unreliable.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model} nie zaliczył testu: możesz go używać, ale jego opinie będą oznaczane jako zawodne.</translation>
    </message>
    <message>
        <source>It recognised {caught} of {unfair} unfair clauses, and wrongly called {wrong} of {fair} fair ones unfair.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Rozpoznał {caught} z {unfair} nieuczciwych klauzul, a {wrong} z {fair} uczciwych błędnie uznał za nieuczciwe.</translation>
    </message>
    <message>
        <source>It {leaning}: it called {share} of the clauses unfair, where {right} are.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Model {leaning}: uznał za nieuczciwe {share} klauzul, a jest ich {right}.</translation>
    </message>
    <message>
        <source>A thorough check of a long contract will take {duration} on this computer.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dokładne sprawdzenie długiej umowy zajmie na tym komputerze {duration}.</translation>
    </message>
    <message>
        <source>Too large for this computer&apos;s memory.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Za duży na pamięć tego komputera.</translation>
    </message>
    <message>
        <source>The GPU ({detail}) {failure}, so the work was done again on the CPU.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Karta GPU ({detail}) {failure}, więc pracę powtórzono na CPU.</translation>
    </message>
    <message>
        <source>No reliable privacy score</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Brak wiarygodnej oceny prywatności</translation>
    </message>
    <message>
        <source>Privacy score about {value} of {best}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ocena prywatności około {value} na {best}</translation>
    </message>
    <message>
        <source>No reliable result for its requirements</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Brak wiarygodnego wyniku dla wymogów</translation>
    </message>
    <message>
        <source>A category of your own</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Twoja własna kategoria</translation>
    </message>
    <message>
        <source>Only a language model looked for this category, so read the clause yourself.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Tej kategorii szukał tylko model językowy, więc przeczytaj klauzulę samodzielnie.</translation>
    </message>
    <message>
        <source>A reviewer&apos;s own category</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Własna kategoria osoby weryfikującej</translation>
    </message>
    <message>
        <source>Old version: {sentence}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Stara wersja: {sentence}</translation>
    </message>
    <message>
        <source>New version: {sentence}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nowa wersja: {sentence}</translation>
    </message>
    <message>
        <source>Unsure. Best guess: {answer}</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Brak pewności. Przypuszczalnie: {answer}</translation>
    </message>
    <message numerus="yes">
        <source>Wording to this effect was found in {n} passages.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Taki zapis znaleziono w {n} fragmencie.</numerusform>
            <numerusform>Taki zapis znaleziono w {n} fragmentach.</numerusform>
            <numerusform>Taki zapis znaleziono w {n} fragmentach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{missing} of {n} mandatory requirements missing</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Brakuje {missing} z {n} obowiązkowego wymogu</numerusform>
            <numerusform>Brakuje {missing} z {n} obowiązkowych wymogów</numerusform>
            <numerusform>Brakuje {missing} z {n} obowiązkowych wymogów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{missing} of {n} requirements missing</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Brakuje {missing} z {n} wymogu</numerusform>
            <numerusform>Brakuje {missing} z {n} wymogów</numerusform>
            <numerusform>Brakuje {missing} z {n} wymogów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} partly met</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} spełniono częściowo</numerusform>
            <numerusform>{n} spełniono częściowo</numerusform>
            <numerusform>{n} spełniono częściowo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} not assessed</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} nie oceniono</numerusform>
            <numerusform>{n} nie oceniono</numerusform>
            <numerusform>{n} nie oceniono</numerusform>
        </translation>
    </message>
    <message>
        <source>The wording is the same in both versions, apart from layout and numbering.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Brzmienie obu wersji jest takie samo, poza układem i numeracją.</translation>
    </message>
    <message numerus="yes">
        <source>The wording is the same in both versions, apart from layout and numbering, and still holds {n} potentially unfair clauses.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Brzmienie obu wersji jest takie samo, poza układem i numeracją, i nadal zawiera {n} potencjalnie nieuczciwą klauzulę.</numerusform>
            <numerusform>Brzmienie obu wersji jest takie samo, poza układem i numeracją, i nadal zawiera {n} potencjalnie nieuczciwe klauzule.</numerusform>
            <numerusform>Brzmienie obu wersji jest takie samo, poza układem i numeracją, i nadal zawiera {n} potencjalnie nieuczciwych klauzul.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found {n} changes: {shares}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Znaleziono {n} zmianę: {shares}.</numerusform>
            <numerusform>Znaleziono {n} zmiany: {shares}.</numerusform>
            <numerusform>Znaleziono {n} zmian: {shares}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found {n} changes: {shares}; the result may be incomplete, so see the warnings.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Znaleziono {n} zmianę: {shares}; wynik może być niepełny, więc zobacz ostrzeżenia.</numerusform>
            <numerusform>Znaleziono {n} zmiany: {shares}; wynik może być niepełny, więc zobacz ostrzeżenia.</numerusform>
            <numerusform>Znaleziono {n} zmian: {shares}; wynik może być niepełny, więc zobacz ostrzeżenia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} worse</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} na gorsze</numerusform>
            <numerusform>{n} na gorsze</numerusform>
            <numerusform>{n} na gorsze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} better</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} na lepsze</numerusform>
            <numerusform>{n} na lepsze</numerusform>
            <numerusform>{n} na lepsze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} not judged worse or better</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} bez oceny, czy na gorsze, czy na lepsze</numerusform>
            <numerusform>{n} bez oceny, czy na gorsze, czy na lepsze</numerusform>
            <numerusform>{n} bez oceny, czy na gorsze, czy na lepsze</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} for the consumer</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{share} dla konsumenta</translation>
    </message>
    <message>
        <source>{share} for the controller</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{share} dla administratora</translation>
    </message>
    <message>
        <source>{share} for you</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{share} dla Ciebie</translation>
    </message>
    <message numerus="yes">
        <source>Found {n} clauses that may answer this.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Znaleziono {n} klauzulę, która może na to odpowiadać.</numerusform>
            <numerusform>Znaleziono {n} klauzule, które mogą na to odpowiadać.</numerusform>
            <numerusform>Znaleziono {n} klauzul, które mogą na to odpowiadać.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Written by the language model {author}; check it against the {n} clauses below.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Napisane przez model językowy {author}; porównaj to z {n} klauzulą poniżej.</numerusform>
            <numerusform>Napisane przez model językowy {author}; porównaj to z {n} klauzulami poniżej.</numerusform>
            <numerusform>Napisane przez model językowy {author}; porównaj to z {n} klauzulami poniżej.</numerusform>
        </translation>
    </message>
    <message>
        <source>{model}, which failed its test</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model}, który nie zaliczył testu</translation>
    </message>
    <message>
        <source>{model}, not tested yet</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model}, jeszcze nietestowany</translation>
    </message>
    <message>
        <source>Recommended for this computer.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Zalecany dla tego komputera.</translation>
    </message>
    <message>
        <source>Recommended for this computer, if you close other programs.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Zalecany dla tego komputera, jeśli zamkniesz inne programy.</translation>
    </message>
    <message>
        <source>Fits this computer.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Zmieści się na tym komputerze.</translation>
    </message>
    <message>
        <source>Fits this computer, if you close other programs.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Zmieści się na tym komputerze, jeśli zamkniesz inne programy.</translation>
    </message>
    <message>
        <source>{model}: intact.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model}: nienaruszony.</translation>
    </message>
    <message>
        <source>{model}: complete, but there is no checksum to compare it with.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model}: kompletny, ale brak sumy kontrolnej do porównania.</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {n} files</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{done} z {n} pliku</numerusform>
            <numerusform>{done} z {n} plików</numerusform>
            <numerusform>{done} z {n} plików</numerusform>
        </translation>
    </message>
    <message>
        <source>{progress}, {duration} left</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{progress}, jeszcze {duration}</translation>
    </message>
    <message numerus="yes">
        <source>about {n} minutes</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>około {n} minuty</numerusform>
            <numerusform>około {n} minut</numerusform>
            <numerusform>około {n} minut</numerusform>
        </translation>
    </message>
    <message>
        <source>under a minute</source>
        <extracomment>relayed.toml</extracomment>
        <translation>mniej niż minutę</translation>
    </message>
    <message numerus="yes">
        <source>Exported {n} documents to {path}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Wyeksportowano {n} dokument do {path}</numerusform>
            <numerusform>Wyeksportowano {n} dokumenty do {path}</numerusform>
            <numerusform>Wyeksportowano {n} dokumentów do {path}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted {n} documents.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Usunięto {n} dokument.</numerusform>
            <numerusform>Usunięto {n} dokumenty.</numerusform>
            <numerusform>Usunięto {n} dokumentów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checked {n} documents again, and kept every review.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Ponownie sprawdzono {n} dokument i zachowano wszystkie weryfikacje.</numerusform>
            <numerusform>Ponownie sprawdzono {n} dokumenty i zachowano wszystkie weryfikacje.</numerusform>
            <numerusform>Ponownie sprawdzono {n} dokumentów i zachowano wszystkie weryfikacje.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} could not be checked and stayed as before:</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Nie udało się sprawdzić i pozostawiono bez zmian ({n}):</numerusform>
            <numerusform>Nie udało się sprawdzić i pozostawiono bez zmian ({n}):</numerusform>
            <numerusform>Nie udało się sprawdzić i pozostawiono bez zmian ({n}):</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added {n} documents</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Dodano {n} dokument</numerusform>
            <numerusform>Dodano {n} dokumenty</numerusform>
            <numerusform>Dodano {n} dokumentów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>merged {n}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>scalono {n}</numerusform>
            <numerusform>scalono {n}</numerusform>
            <numerusform>scalono {n}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} needed no change</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} bez zmian</numerusform>
            <numerusform>{n} bez zmian</numerusform>
            <numerusform>{n} bez zmian</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} could not be read</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} nie udało się odczytać</numerusform>
            <numerusform>{n} nie udało się odczytać</numerusform>
            <numerusform>{n} nie udało się odczytać</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In {n} conflicts, your side stays until you choose.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>W {n} konflikcie obowiązuje Twoja wersja, dopóki nie wybierzesz.</numerusform>
            <numerusform>W {n} konfliktach obowiązuje Twoja wersja, dopóki nie wybierzesz.</numerusform>
            <numerusform>W {n} konfliktach obowiązuje Twoja wersja, dopóki nie wybierzesz.</numerusform>
        </translation>
    </message>
    <message>
        <source>page {numbers}</source>
        <extracomment>core/wording.py</extracomment>
        <translation>strona {numbers}</translation>
    </message>
    <message>
        <source>pages {numbers}</source>
        <extracomment>core/wording.py</extracomment>
        <translation>strony {numbers}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <extracomment>core/wording.py</extracomment>
        <translation>{first} i {last}</translation>
    </message>
    <message>
        <source>or {part}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>ani {part}</translation>
    </message>
    <message>
        <source>the language {detail}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{detail}</translation>
    </message>
    <message>
        <source>terms and a privacy policy</source>
        <extracomment>relayed.toml</extracomment>
        <translation>regulamin i politykę prywatności</translation>
    </message>
    <message>
        <source>Report</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Raport</translation>
    </message>
    <message numerus="yes">
        <source>{n} words</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} słowo</numerusform>
            <numerusform>{n} słowa</numerusform>
            <numerusform>{n} słów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} words or {characters} characters</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} słów lub {characters} znaków</numerusform>
            <numerusform>{n} słów lub {characters} znaków</numerusform>
            <numerusform>{n} słów lub {characters} znaków</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} formatting tags</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} znaczników formatowania</numerusform>
            <numerusform>{n} znaczników formatowania</numerusform>
            <numerusform>{n} znaczników formatowania</numerusform>
        </translation>
    </message>
    <message>
        <source>{size} MB when unpacked</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{size} MB po rozpakowaniu</translation>
    </message>
    <message>
        <source>leans to &quot;yes&quot;</source>
        <extracomment>relayed.toml</extracomment>
        <translation>skłania się ku „tak”</translation>
    </message>
    <message>
        <source>leans to &quot;no&quot;</source>
        <extracomment>relayed.toml</extracomment>
        <translation>skłania się ku „nie”</translation>
    </message>
    <message>
        <source>no language that ToSGuard recognises</source>
        <extracomment>relayed.toml</extracomment>
        <translation>język nieznany ToSGuard</translation>
    </message>
    <message>
        <source>the model</source>
        <extracomment>relayed.toml</extracomment>
        <translation>model</translation>
    </message>
    <message>
        <source>the model for privacy policies</source>
        <extracomment>relayed.toml</extracomment>
        <translation>model do polityk prywatności</translation>
    </message>
    <message>
        <source>the model for agreements</source>
        <extracomment>relayed.toml</extracomment>
        <translation>model do umów powierzenia</translation>
    </message>
    <message>
        <source>miss any clause</source>
        <extracomment>relayed.toml</extracomment>
        <translation>przeoczyć każdą klauzulę</translation>
    </message>
    <message>
        <source>get any answer wrong</source>
        <extracomment>relayed.toml</extracomment>
        <translation>pomylić się w każdej odpowiedzi</translation>
    </message>
    <message>
        <source>misjudge any requirement</source>
        <extracomment>relayed.toml</extracomment>
        <translation>źle ocenić każdy wymóg</translation>
    </message>
    <message>
        <source>picture</source>
        <extracomment>relayed.toml</extracomment>
        <translation>obraz</translation>
    </message>
    <message>
        <source>RTF file</source>
        <extracomment>relayed.toml</extracomment>
        <translation>RTF</translation>
    </message>
    <message>
        <source>document</source>
        <extracomment>relayed.toml</extracomment>
        <translation>dokument</translation>
    </message>
    <message>
        <source>email or saved page</source>
        <extracomment>relayed.toml</extracomment>
        <translation>e-mail lub zapisana strona</translation>
    </message>
    <message>
        <source>web page</source>
        <extracomment>relayed.toml</extracomment>
        <translation>strona internetowa</translation>
    </message>
    <message>
        <source>a spreadsheet, presentation or e-book</source>
        <extracomment>relayed.toml</extracomment>
        <translation>arkusz, prezentacja lub e-book</translation>
    </message>
    <message>
        <source>a ZIP archive</source>
        <extracomment>relayed.toml</extracomment>
        <translation>archiwum ZIP</translation>
    </message>
    <message>
        <source>an Apple Pages file</source>
        <extracomment>relayed.toml</extracomment>
        <translation>plik Apple Pages</translation>
    </message>
    <message>
        <source>an Outlook message (.msg)</source>
        <extracomment>relayed.toml</extracomment>
        <translation>wiadomość Outlooka (.msg)</translation>
    </message>
    <message>
        <source>an old Word (.doc) or other Office file</source>
        <extracomment>relayed.toml</extracomment>
        <translation>stary plik Worda (.doc) lub inny plik Office</translation>
    </message>
    <message>
        <source>a Safari web archive</source>
        <extracomment>relayed.toml</extracomment>
        <translation>archiwum internetowe Safari</translation>
    </message>
    <message>
        <source>a HEIC or AVIF photo</source>
        <extracomment>relayed.toml</extracomment>
        <translation>zdjęcie HEIC lub AVIF</translation>
    </message>
    <message>
        <source>save it as PDF</source>
        <extracomment>relayed.toml</extracomment>
        <translation>zapisz plik jako PDF</translation>
    </message>
    <message>
        <source>save it as PDF or .docx</source>
        <extracomment>relayed.toml</extracomment>
        <translation>zapisz plik jako PDF lub .docx</translation>
    </message>
    <message>
        <source>save it as PDF or .eml, or paste its text</source>
        <extracomment>relayed.toml</extracomment>
        <translation>zapisz ją jako PDF lub .eml albo wklej jej tekst</translation>
    </message>
    <message>
        <source>save it as JPEG or PNG</source>
        <extracomment>relayed.toml</extracomment>
        <translation>zapisz je jako JPEG lub PNG</translation>
    </message>
    <message>
        <source>save the page as PDF or as Page Source</source>
        <extracomment>relayed.toml</extracomment>
        <translation>zapisz stronę jako PDF lub jako źródło strony</translation>
    </message>
    <message>
        <source>unpack it and open the document inside</source>
        <extracomment>relayed.toml</extracomment>
        <translation>rozpakuj je i otwórz dokument ze środka</translation>
    </message>
    <message>
        <source>open it in Word or LibreOffice and save it as .docx or PDF</source>
        <extracomment>relayed.toml</extracomment>
        <translation>otwórz go w Wordzie lub LibreOffice i zapisz jako .docx lub PDF</translation>
    </message>
    <message>
        <source>the server stopped answering</source>
        <extracomment>relayed.toml</extracomment>
        <translation>serwer przestał odpowiadać</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is not trusted on this computer</source>
        <extracomment>relayed.toml</extracomment>
        <translation>ten komputer nie ufa certyfikatowi serwera</translation>
    </message>
    <message>
        <source>there is no connection</source>
        <extracomment>relayed.toml</extracomment>
        <translation>nie ma połączenia</translation>
    </message>
    <message>
        <source>the line broke</source>
        <extracomment>relayed.toml</extracomment>
        <translation>połączenie zostało zerwane</translation>
    </message>
    <message>
        <source>leans neither way</source>
        <extracomment>relayed.toml</extracomment>
        <translation>nie skłania się w żadną stronę</translation>
    </message>
    <message>
        <source>crashed</source>
        <extracomment>relayed.toml</extracomment>
        <translation>uległa awarii</translation>
    </message>
    <message>
        <source>failed or ran out of memory</source>
        <extracomment>relayed.toml</extracomment>
        <translation>zawiodła lub zabrakło jej pamięci</translation>
    </message>
    <message>
        <source>terms</source>
        <extracomment>relayed.toml</extracomment>
        <translation>regulamin</translation>
    </message>
    <message>
        <source>a privacy policy</source>
        <extracomment>relayed.toml</extracomment>
        <translation>politykę prywatności</translation>
    </message>
    <message>
        <source>a data processing agreement</source>
        <extracomment>relayed.toml</extracomment>
        <translation>umowę powierzenia</translation>
    </message>
    <message>
        <source>Word document</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Dokument Worda</translation>
    </message>
    <message>
        <source>Web page</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Strona internetowa</translation>
    </message>
    <message>
        <source>Table for Excel</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Tabela do Excela</translation>
    </message>
    <message>
        <source>Plain text</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Zwykły tekst</translation>
    </message>
    <message>
        <source>The company</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Firma</translation>
    </message>
    <message>
        <source>A consumer authority</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Organ ochrony konsumentów</translation>
    </message>
    <message>
        <source>Worse</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Gorzej</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Lepiej</translation>
    </message>
    <message>
        <source>Not judged worse or better</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Bez oceny, czy gorzej, czy lepiej</translation>
    </message>
    <message>
        <source>added</source>
        <extracomment>relayed.toml</extracomment>
        <translation>dodano</translation>
    </message>
    <message>
        <source>removed</source>
        <extracomment>relayed.toml</extracomment>
        <translation>usunięto</translation>
    </message>
    <message>
        <source>reworded</source>
        <extracomment>relayed.toml</extracomment>
        <translation>przeredagowano</translation>
    </message>
    <message>
        <source>The privacy policy scores about {value:.1f} out of {best} (probably {low:.1f} to {high:.1f})</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Polityka prywatności uzyskuje około {value:.1f} na {best} (prawdopodobnie od {low:.1f} do {high:.1f})</translation>
    </message>
    <message>
        <source>Unsure, but a passage seems to go against you</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Brak pewności, ale jeden z fragmentów wydaje się dla Ciebie niekorzystny</translation>
    </message>
    <message>
        <source>Unsure: no clear passage about this was found</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Brak pewności: nie znaleziono jasnego fragmentu na ten temat</translation>
    </message>
    <message>
        <source>No score: nothing was found that answers the questions about privacy.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Brak wyniku: nie znaleziono niczego, co odpowiada na pytania o prywatność.</translation>
    </message>
    <message>
        <source>{line}, but don&apos;t rely on that: this text could not be checked reliably.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>{line}, ale nie polegaj na tym: tego tekstu nie udało się wiarygodnie sprawdzić.</translation>
    </message>
    <message>
        <source>{line}: it is silent on most of the questions, and earns nothing for those.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>{line}: w większości kwestii milczy i nie dostaje za nie punktów.</translation>
    </message>
    <message numerus="yes">
        <source>{line}; {n} of the {total} answers are unsure.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>
            <numerusform>{line}; {n} odpowiedź z {total} jest niepewna.</numerusform>
            <numerusform>{line}; {n} odpowiedzi z {total} są niepewne.</numerusform>
            <numerusform>{line}; {n} odpowiedzi z {total} jest niepewnych.</numerusform>
        </translation>
    </message>
    <message>
        <source>No passage says so outright: the answer rests on the policy&apos;s silence.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Żaden fragment nie mówi tego wprost: odpowiedź opiera się na milczeniu polityki.</translation>
    </message>
    <message>
        <source>This is little better than a guess: read the policy on this point.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>To niewiele więcej niż domysł: przeczytaj, co polityka mówi w tej sprawie.</translation>
    </message>
    <message>
        <source>The language model agrees.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Model językowy się zgadza.</translation>
    </message>
    <message>
        <source>Silence is no promise.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Milczenie to nie obietnica.</translation>
    </message>
    <message>
        <source>The language model chose otherwise: “{answer}”.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Model językowy wybrał inaczej: „{answer}”.</translation>
    </message>
    <message>
        <source>Missing</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Partly met</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Spełniony częściowo</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Nieoceniony</translation>
    </message>
    <message>
        <source>Met</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Spełniony</translation>
    </message>
    <message>
        <source>Processor: {processor}. Controller: {controller}. {origin}</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Podmiot przetwarzający: {processor}. Administrator: {controller}. {origin}</translation>
    </message>
    <message>
        <source>Not included</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Nieujęty</translation>
    </message>
    <message>
        <source>The language model found nothing that meets this rule.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Model językowy nie znalazł niczego, co spełnia tę regułę.</translation>
    </message>
    <message>
        <source>The language model found wording that meets this rule.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Model językowy znalazł zapis, który spełnia tę regułę.</translation>
    </message>
    <message>
        <source>As you gave them.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Według Twoich wskazań.</translation>
    </message>
    <message>
        <source>Worked out from the text.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Ustalone na podstawie tekstu.</translation>
    </message>
    <message numerus="yes">
        <source>{n} mandatory requirements</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>
            <numerusform>{n} obowiązkowy wymóg</numerusform>
            <numerusform>{n} obowiązkowe wymogi</numerusform>
            <numerusform>{n} obowiązkowych wymogów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} requirements</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>
            <numerusform>{n} wymóg</numerusform>
            <numerusform>{n} wymogi</numerusform>
            <numerusform>{n} wymogów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are missing</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>
            <numerusform>brakuje {n}</numerusform>
            <numerusform>brakuje {n}</numerusform>
            <numerusform>brakuje {n}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are partly met</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>
            <numerusform>{n} spełniono częściowo</numerusform>
            <numerusform>{n} spełniono częściowo</numerusform>
            <numerusform>{n} spełniono częściowo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are not assessed</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>
            <numerusform>{n} nie oceniono</numerusform>
            <numerusform>{n} nie oceniono</numerusform>
            <numerusform>{n} nie oceniono</numerusform>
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
        <translation>{whole}: zapisy znaleziono dla {total} z nich.</translation>
    </message>
    <message>
        <source>{found} This result can&apos;t be relied on: see the warning.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>{found} Na tym wyniku nie można polegać: zobacz ostrzeżenie.</translation>
    </message>
    <message>
        <source>{found} Read the quotes to see whether it is enough.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>{found} Przeczytaj cytaty, aby ocenić, czy to wystarcza.</translation>
    </message>
    <message>
        <source>In the language model&apos;s words: {rationale}</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Słowami modelu językowego: {rationale}</translation>
    </message>
    <message>
        <source>no name found</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>nie znaleziono nazwy</translation>
    </message>
    <message>
        <source>and</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>i</translation>
    </message>
    <message>
        <source>Flagged clauses are potentially unfair under EU consumer law: only a court can decide, and a model can miss some. This is not legal advice.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Oznaczone klauzule są potencjalnie nieuczciwe w świetle prawa konsumenckiego UE: rozstrzygnąć może tylko sąd, a model może niektóre przeoczyć. To nie jest porada prawna.</translation>
    </message>
    <message>
        <source>The answers are a model&apos;s reading of what the policy says, not of what the company does, and can be wrong.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Odpowiedzi pokazują, jak model odczytał politykę, a nie co firma robi, i mogą być błędne.</translation>
    </message>
    <message>
        <source>A model has matched the text with each requirement, and can be wrong either way: “met” does not mean that the document complies with the law.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Model porównał tekst z każdym wymogiem i może się mylić w obie strony: „spełniony” nie oznacza, że dokument jest zgodny z prawem.</translation>
    </message>
    <message>
        <source>Nothing was flagged, which does not prove that the contract is fair.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Niczego nie oznaczono, co nie dowodzi, że umowa jest uczciwa.</translation>
    </message>
    <message>
        <source>Checked and not found: {names}.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Sprawdzono i nie znaleziono: {names}.</translation>
    </message>
    <message>
        <source>The model is not sure</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Model nie jest pewny</translation>
    </message>
    <message>
        <source>The language model ({model}) finds it fair.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Model językowy ({model}) uznaje ją za uczciwą.</translation>
    </message>
    <message>
        <source>{model} on {device}</source>
        <extracomment>core/wording.py</extracomment>
        <translation>{model} na {device}</translation>
    </message>
    <message>
        <source>Checked on this computer by {engines}.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Sprawdzono na tym komputerze: {engines}.</translation>
    </message>
    <message>
        <source>{pages} could not be read</source>
        <extracomment>core/wording.py</extracomment>
        <translation>części nie udało się odczytać ({pages})</translation>
    </message>
    <message numerus="yes">
        <source>Found {n} potentially unfair clauses</source>
        <extracomment>core/wording.py</extracomment>
        <translation>
            <numerusform>Znaleziono {n} potencjalnie nieuczciwą klauzulę</numerusform>
            <numerusform>Znaleziono {n} potencjalnie nieuczciwe klauzule</numerusform>
            <numerusform>Znaleziono {n} potencjalnie nieuczciwych klauzul</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was flagged, but read the {n} borderline clauses.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>
            <numerusform>Niczego nie oznaczono, ale przeczytaj {n} wątpliwą klauzulę.</numerusform>
            <numerusform>Niczego nie oznaczono, ale przeczytaj {n} wątpliwe klauzule.</numerusform>
            <numerusform>Niczego nie oznaczono, ale przeczytaj {n} wątpliwych klauzul.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model is very sure</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Model jest bardzo pewny</translation>
    </message>
    <message>
        <source>The model is fairly sure</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Model jest dość pewny</translation>
    </message>
    <message>
        <source>Serious</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Poważne</translation>
    </message>
    <message>
        <source>unreliable in its test</source>
        <extracomment>core/wording.py</extracomment>
        <translation>zawodny w teście</translation>
    </message>
    <message>
        <source>not tested yet</source>
        <extracomment>core/wording.py</extracomment>
        <translation>jeszcze nietestowany</translation>
    </message>
    <message>
        <source>The language model ({model}) finds it unfair.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Model językowy ({model}) uznaje ją za nieuczciwą.</translation>
    </message>
    <message>
        <source>The models disagree. {said}</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Modele się nie zgadzają. {said}</translation>
    </message>
    <message>
        <source>this text could not be checked reliably</source>
        <extracomment>core/wording.py</extracomment>
        <translation>tego tekstu nie udało się wiarygodnie sprawdzić</translation>
    </message>
    <message>
        <source>This is not legal advice.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>To nie jest porada prawna.</translation>
    </message>
    <message>
        <source>scanned text may have been misread</source>
        <extracomment>core/wording.py</extracomment>
        <translation>zeskanowany tekst mógł zostać źle odczytany</translation>
    </message>
    <message>
        <source>Looked for: “{sentence}”</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Szukano: „{sentence}”</translation>
    </message>
    <message>
        <source>A draft from what the model did not find: look for each point in the agreement before you send it. No lawyer has approved its wording.</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Projekt na podstawie tego, czego model nie znalazł: przed wysłaniem poszukaj każdego punktu w umowie. Żaden prawnik nie zatwierdził jego treści.</translation>
    </message>
    <message>
        <source>It checks terms of service, privacy policies and data processing agreements, and uses the network only when you download a model. It is free software under the MIT licence.</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Sprawdza regulaminy, polityki prywatności i umowy powierzenia przetwarzania danych, a z sieci korzysta tylko wtedy, gdy pobierasz model. To wolne oprogramowanie na licencji MIT.</translation>
    </message>
    <message>
        <source>Automatic renewal, refunds and the like are looked for in English text only.</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Automatyczne odnawianie, zwroty i podobne kwestie są wyszukiwane tylko w tekście angielskim.</translation>
    </message>
    <message>
        <source>{name} is turning downloads away for now; try again in a few minutes, and it will go on where it stopped.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{name} chwilowo nie pozwala na pobieranie; spróbuj ponownie za kilka minut, a zostanie wznowione od tego miejsca.</translation>
    </message>
    <message>
        <source>This network&apos;s proxy does not let ToSGuard reach {name}; ask your administrator, or add a model from a file or a USB stick instead.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Serwer proxy tej sieci nie pozwala programowi ToSGuard połączyć się z {name}; zwróć się do administratora albo dodaj model z pliku lub pamięci USB.</translation>
    </message>
    <message>
        <source>This installation can&apos;t run a language model, because llama.cpp is missing. To add it, start ToSGuard with “python3 dev.py run --with-llm”.</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Ta instalacja nie może uruchomić modelu językowego, bo brakuje llama.cpp. Aby go dodać, uruchom ToSGuard poleceniem „python3 dev.py run --with-llm”.</translation>
    </message>
    <message>
        <source>Reads {languages}, unless the model in use does, and helps the built-in one with doubtful English clauses.</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Czyta języki: {languages}, o ile nie robi tego używany model, i pomaga wbudowanemu przy wątpliwych klauzulach po angielsku.</translation>
    </message>
    <message>
        <source>Built-in, for other languages</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Wbudowany, do innych języków</translation>
    </message>
    <message>
        <source>The models that find the clauses in every check</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Modele, które wyszukują klauzule przy każdym sprawdzaniu</translation>
    </message>
    <message>
        <source>{name} exists already. Replace it?</source>
        <extracomment>gui/file_dialogs.py</extracomment>
        <translation>Plik {name} już istnieje. Zastąpić go?</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>gui/file_dialogs.py</extracomment>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>ToSGuard is still writing a file or changing the library. Quit before that is done?</source>
        <extracomment>gui/quit_guard.py</extracomment>
        <translation>ToSGuard wciąż zapisuje plik lub zmienia bibliotekę. Zakończyć, zanim skończy?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>gui/quit_guard.py</extracomment>
        <translation>Zakończ mimo to</translation>
    </message>
    <message>
        <source>What you have typed is not saved. Discard it?</source>
        <extracomment>gui/review/careful_form.py</extracomment>
        <translation>Wpisany tekst nie został zapisany. Odrzucić go?</translation>
    </message>
    <message>
        <source>This PDF is a dynamic form (XFA), whose own text was not read; open it in Adobe Reader, print it to a new PDF and check that.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ten PDF to formularz dynamiczny (XFA), którego tekstu nie odczytano; otwórz go w programie Adobe Reader, wydrukuj do nowego pliku PDF i sprawdź ten plik.</translation>
    </message>
</context>
</TS>
