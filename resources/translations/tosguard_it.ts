<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>ToSGuard</name>
    <message>
        <source>That is your country.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>È il tuo paese.</translation>
    </message>
    <message>
        <source>Set your country to see whether that is abroad.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Imposta il tuo paese per sapere se è all&apos;estero.</translation>
    </message>
    <message>
        <source>That is outside your country ({country}).</source>
        <extracomment>core/countries.py</extracomment>
        <translation>È fuori dal tuo paese ({country}).</translation>
    </message>
    <message>
        <source>Not all of that is in your country ({country}); see which applies to you.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Non tutto è nel tuo paese ({country}); verifica che cosa vale per te.</translation>
    </message>
    <message>
        <source>That is in your country, but may be another part of it, with other courts and laws.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>È nel tuo paese, ma forse in un&apos;altra zona, con altri tribunali e altre leggi.</translation>
    </message>
    <message>
        <source>That is in your country, but the court may still be far from you.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>È nel tuo paese, ma il tribunale può comunque essere lontano da te.</translation>
    </message>
    <message>
        <source>No place was recognised here; read the clause to see whose law it chooses.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Qui non è stato riconosciuto alcun luogo; leggi la clausola per vedere quale legge sceglie.</translation>
    </message>
    <message>
        <source>Courts chosen: {places}.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Foro scelto: {places}.</translation>
    </message>
    <message>
        <source>Law chosen: {places}.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Legge scelta: {places}.</translation>
    </message>
    <message>
        <source>No place was recognised here; read the clause to see whose courts it chooses.</source>
        <extracomment>core/countries.py</extracomment>
        <translation>Qui non è stato riconosciuto alcun luogo; leggi la clausola per vedere quale foro sceglie.</translation>
    </message>
    <message>
        <source>About ToSGuard</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Informazioni su ToSGuard</translation>
    </message>
    <message>
        <source>The work of others</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Opere di terzi</translation>
    </message>
    <message>
        <source>Licence</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Licenza</translation>
    </message>
    <message>
        <source>It comes with the work of others, under these licences</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Include opere di terzi, con queste licenze</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Can I cancel at any time?</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Posso recedere quando voglio?</translation>
    </message>
    <message>
        <source>Can I get a refund?</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Posso ottenere un rimborso?</translation>
    </message>
    <message>
        <source>Can they raise the price?</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Possono aumentare il prezzo?</translation>
    </message>
    <message>
        <source>Type your question</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Scrivi la tua domanda</translation>
    </message>
    <message>
        <source>Your question about this contract</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>La tua domanda su questo contratto</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Chiedi</translation>
    </message>
    <message>
        <source>Waiting for the check to end…</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>In attesa della fine del controllo…</translation>
    </message>
    <message>
        <source>Looking…</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Ricerca…</translation>
    </message>
    <message>
        <source>For example</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Per esempio</translation>
    </message>
    <message>
        <source>The language model is writing this…</source>
        <extracomment>gui/ask_panel.py</extracomment>
        <translation>Il modello linguistico sta scrivendo…</translation>
    </message>
    <message>
        <source>Findings</source>
        <extracomment>gui/card_list.py</extracomment>
        <translation>Segnalazioni</translation>
    </message>
    <message numerus="yes">
        <source>Hide {n} borderline clauses</source>
        <extracomment>gui/card_list.py</extracomment>
        <translation>
            <numerusform>Nascondi {n} clausola dubbia</numerusform>
            <numerusform>Nascondi {n} clausole dubbie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show {n} borderline clauses</source>
        <extracomment>gui/card_list.py</extracomment>
        <translation>
            <numerusform>Mostra {n} clausola dubbia</numerusform>
            <numerusform>Mostra {n} clausole dubbie</numerusform>
        </translation>
    </message>
    <message>
        <source>Describe another kind of clause that you care about, and every Thorough check will look for it too. The language model then reads each clause for it, so checks take longer. Quick checks do not use these categories.</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Descrivi un altro tipo di clausola che ti interessa, e ogni controllo approfondito cercherà anche quello. Il modello linguistico legge allora ogni clausola, quindi i controlli durano di più. I controlli rapidi non usano queste categorie.</translation>
    </message>
    <message>
        <source>Remove your category “{name}”?</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Rimuovere la tua categoria «{name}»?</translation>
    </message>
    <message>
        <source>Your own categories</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Le tue categorie</translation>
    </message>
    <message>
        <source>Add a category…</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Aggiungi una categoria…</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Rimuovi</translation>
    </message>
    <message numerus="yes">
        <source>{n} examples</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>
            <numerusform>{n} esempio</numerusform>
            <numerusform>{n} esempi</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no categories of your own yet.</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Non hai ancora categorie tue.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Modifica…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>gui/categories_dialog.py</extracomment>
        <translation>Rimuovi…</translation>
    </message>
    <message numerus="yes">
        <source>{n} clauses</source>
        <extracomment>gui/category_bar.py</extracomment>
        <translation>
            <numerusform>{n} clausola</numerusform>
            <numerusform>{n} clausole</numerusform>
        </translation>
    </message>
    <message>
        <source>Press to show only these.</source>
        <extracomment>gui/category_bar.py</extracomment>
        <translation>Premi per mostrare solo queste.</translation>
    </message>
    <message>
        <source>Click to show only these.</source>
        <extracomment>gui/category_bar.py</extracomment>
        <translation>Fai clic per mostrare solo queste.</translation>
    </message>
    <message>
        <source>For example: The customer must pay to leave early.</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Per esempio: il cliente deve pagare per recedere in anticipo.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Which clauses belong to it?</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Quali clausole vi rientrano?</translation>
    </message>
    <message>
        <source>Example clauses, one a line (optional)</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Clausole di esempio, una per riga (facoltative)</translation>
    </message>
    <message>
        <source>For example: Cancellation fee</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Per esempio: Penale di recesso</translation>
    </message>
    <message>
        <source>Edit the category</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Modifica la categoria</translation>
    </message>
    <message>
        <source>Add a category</source>
        <extracomment>gui/category_form.py</extracomment>
        <translation>Aggiungi una categoria</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Rapido</translation>
    </message>
    <message>
        <source>Thorough</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Approfondito</translation>
    </message>
    <message>
        <source>Balanced</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Equilibrata</translation>
    </message>
    <message>
        <source>Miss less</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Meno omissioni</translation>
    </message>
    <message>
        <source>Fewer false alarms</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Meno falsi allarmi</translation>
    </message>
    <message>
        <source>The worst first</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Prima le peggiori</translation>
    </message>
    <message>
        <source>As in the contract</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Come nel contratto</translation>
    </message>
    <message>
        <source>Whatever is fastest</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Ciò che è più veloce</translation>
    </message>
    <message>
        <source>The processor (CPU)</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Processore (CPU)</translation>
    </message>
    <message>
        <source>The graphics card (GPU)</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Scheda grafica (GPU)</translation>
    </message>
    <message>
        <source>As the system</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>gui/choices.py</extracomment>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Show in the contract</source>
        <extracomment>gui/citation_card.py</extracomment>
        <translation>Mostra nel contratto</translation>
    </message>
    <message>
        <source>Only one model</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>Un solo modello</translation>
    </message>
    <message>
        <source>Only one unreliable model</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>Un solo modello, inaffidabile</translation>
    </message>
    <message>
        <source>Only one untested model</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>Un solo modello, non testato</translation>
    </message>
    <message>
        <source>one is unreliable</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>uno è inaffidabile</translation>
    </message>
    <message>
        <source>one is untested</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>uno non è testato</translation>
    </message>
    <message>
        <source>Models agree</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>Modelli concordi</translation>
    </message>
    <message>
        <source>Models disagree</source>
        <extracomment>gui/closed_card.py</extracomment>
        <translation>Modelli discordi</translation>
    </message>
    <message>
        <source>Bring two versions of a contract to see what changed</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Apri due versioni di un contratto per vedere che cosa è cambiato</translation>
    </message>
    <message>
        <source>Struck-out words were deleted and underlined words are new.</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Le parole barrate sono state eliminate, quelle sottolineate sono nuove.</translation>
    </message>
    <message>
        <source>▼ Worse</source>
        <extracomment>gui/comparing/change_rows.py</extracomment>
        <translation>▼ Peggio</translation>
    </message>
    <message>
        <source>▲ Better</source>
        <extracomment>gui/comparing/change_rows.py</extracomment>
        <translation>▲ Meglio</translation>
    </message>
    <message>
        <source>Not judged</source>
        <extracomment>gui/comparing/change_rows.py</extracomment>
        <translation>Non giudicata</translation>
    </message>
    <message>
        <source>Before: {old}. Now: {new}.</source>
        <extracomment>gui/comparing/change_rows.py</extracomment>
        <translation>Prima: {old}. Ora: {new}.</translation>
    </message>
    <message>
        <source>Swap old and new</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Scambia vecchia e nuova</translation>
    </message>
    <message>
        <source>Do not rely on this comparison alone</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Non affidarti solo a questo confronto</translation>
    </message>
    <message>
        <source>Changes</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Modifiche</translation>
    </message>
    <message>
        <source>Previous change</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Modifica precedente</translation>
    </message>
    <message>
        <source>Next change</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Modifica successiva</translation>
    </message>
    <message>
        <source>A result has changed</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Un risultato è cambiato</translation>
    </message>
    <message>
        <source>Change {number:,} of {count:,}</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Modifica {number:,} di {count:,}</translation>
    </message>
    <message numerus="yes">
        <source>These are {n} files; bring two, the old and the new version.</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>
            <numerusform>Questi sono {n} file; ne servono due, la versione vecchia e quella nuova.</numerusform>
            <numerusform>Questi sono {n} file; ne servono due, la versione vecchia e quella nuova.</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing…</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Confronto in corso…</translation>
    </message>
    <message>
        <source>Read it yourself: it may still matter.</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Leggila tu: potrebbe comunque contare.</translation>
    </message>
    <message>
        <source>The versions were not compared.</source>
        <extracomment>gui/comparing/page.py</extracomment>
        <translation>Le versioni non sono state confrontate.</translation>
    </message>
    <message>
        <source>Old version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Versione vecchia</translation>
    </message>
    <message>
        <source>Drop the old version here</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Trascina qui la versione vecchia</translation>
    </message>
    <message>
        <source>Text of the old version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Testo della versione vecchia</translation>
    </message>
    <message>
        <source>Open the old version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Apri la versione vecchia</translation>
    </message>
    <message>
        <source>Paste the old version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Incolla la versione vecchia</translation>
    </message>
    <message>
        <source>Change the old version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Cambia la versione vecchia</translation>
    </message>
    <message>
        <source>New version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Versione nuova</translation>
    </message>
    <message>
        <source>Drop the new version here</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Trascina qui la versione nuova</translation>
    </message>
    <message>
        <source>Text of the new version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Testo della versione nuova</translation>
    </message>
    <message>
        <source>Open the new version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Apri la versione nuova</translation>
    </message>
    <message>
        <source>Paste the new version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Incolla la versione nuova</translation>
    </message>
    <message>
        <source>Change the new version</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Cambia la versione nuova</translation>
    </message>
    <message>
        <source>Change…</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Cambia…</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Apri…</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>There was no text to compare; select the terms, copy them, and paste again.</source>
        <extracomment>gui/comparing/version_pane.py</extracomment>
        <translation>Non c&apos;era testo da confrontare; seleziona i termini, copiali e incolla di nuovo.</translation>
    </message>
    <message>
        <source>The document</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Il documento</translation>
    </message>
    <message>
        <source>Show the contract as</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Mostra il contratto come</translation>
    </message>
    <message>
        <source>Add as a finding…</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Aggiungi come segnalazione…</translation>
    </message>
    <message>
        <source>Add the selection as a finding (A)</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Aggiungi la selezione come segnalazione (A)</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Testo</translation>
    </message>
    <message>
        <source>Original pages</source>
        <extracomment>gui/contract_pane.py</extracomment>
        <translation>Pagine originali</translation>
    </message>
    <message>
        <source>Open contracts</source>
        <extracomment>gui/contract_tabs.py</extracomment>
        <translation>Apri contratti</translation>
    </message>
    <message>
        <source>Close {name}</source>
        <extracomment>gui/contract_tabs.py</extracomment>
        <translation>Chiudi {name}</translation>
    </message>
    <message>
        <source>Where a clause chooses a court or a law, its card then says whether that is abroad for you. The legal notes describe EU law, wherever you live. Your choice stays on this computer.</source>
        <extracomment>gui/country_form.py</extracomment>
        <translation>Quando una clausola sceglie un foro o una legge, la sua scheda ti dirà se per te è all&apos;estero. Le note legali descrivono il diritto UE, ovunque tu viva. La tua scelta resta su questo computer.</translation>
    </message>
    <message>
        <source>Not set</source>
        <extracomment>gui/country_form.py</extracomment>
        <translation>Non impostato</translation>
    </message>
    <message>
        <source>Your country</source>
        <extracomment>gui/country_form.py</extracomment>
        <translation>Il tuo paese</translation>
    </message>
    <message>
        <source>The country you live in</source>
        <extracomment>gui/country_form.py</extracomment>
        <translation>Il paese in cui vivi</translation>
    </message>
    <message>
        <source>ToSGuard will be in this language the next time you start it.</source>
        <extracomment>gui/desk.py</extracomment>
        <translation>ToSGuard sarà in questa lingua dal prossimo avvio.</translation>
    </message>
    <message>
        <source>There was no text to check; select it, copy it, and paste again.</source>
        <extracomment>gui/desk.py</extracomment>
        <translation>Non c&apos;era testo da controllare; selezionalo, copialo e incolla di nuovo.</translation>
    </message>
    <message>
        <source>This is the standard explanation.</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Questa è la spiegazione standard.</translation>
    </message>
    <message>
        <source>Starting the language model…</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Avvio del modello linguistico…</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Interrompi</translation>
    </message>
    <message>
        <source>Written by the language model {explained_by}, which can be wrong.</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Scritto dal modello linguistico {explained_by}, che può sbagliare.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Interrotto.</translation>
    </message>
    <message>
        <source>What the language model wrote did not pass the checks.</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Il testo del modello linguistico non ha superato le verifiche.</translation>
    </message>
    <message>
        <source>Explain this clause</source>
        <extracomment>gui/explainer.py</extracomment>
        <translation>Spiega questa clausola</translation>
    </message>
    <message>
        <source>What it shows may be incomplete. Check the document again, and restart ToSGuard if this comes back.</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Ciò che mostra può essere incompleto. Controlla di nuovo il documento e riavvia ToSGuard se succede ancora.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Qualcosa è andato storto</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Dettagli</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Copia i dettagli</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Copiato</translation>
    </message>
    <message>
        <source>ToSGuard met an unexpected fault</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>ToSGuard ha avuto un errore imprevisto</translation>
    </message>
    <message>
        <source>These details hold no text of your documents and no file names.</source>
        <extracomment>gui/fault_dialog.py</extracomment>
        <translation>Questi dettagli non contengono testo dei tuoi documenti né nomi di file.</translation>
    </message>
    <message>
        <source>{format} files</source>
        <extracomment>gui/file_dialogs.py</extracomment>
        <translation>File {format}</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>gui/file_dialogs.py</extracomment>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Find…</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>Trova…</translation>
    </message>
    <message>
        <source>Find in the contract</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>Trova nel contratto</translation>
    </message>
    <message>
        <source>Previous match</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>Risultato precedente</translation>
    </message>
    <message>
        <source>Next match</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>Risultato successivo</translation>
    </message>
    <message numerus="yes">
        <source>{n} found</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>
            <numerusform>{n} risultato</numerusform>
            <numerusform>{n} risultati</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <extracomment>gui/find_bar.py</extracomment>
        <translation>Non trovato</translation>
    </message>
    <message>
        <source>No clause was flagged. A model can miss some, so ask about what matters to you.</source>
        <extracomment>gui/findings_pane.py</extracomment>
        <translation>Nessuna clausola è stata segnalata. A un modello può sfuggirne qualcuna, quindi chiedi di ciò che conta per te.</translation>
    </message>
    <message>
        <source>This list is empty, but because of the warning above that is no reassurance.</source>
        <extracomment>gui/findings_pane.py</extracomment>
        <translation>L&apos;elenco è vuoto, ma visto l&apos;avviso qui sopra non è una rassicurazione.</translation>
    </message>
    <message>
        <source>The quote was copied.</source>
        <extracomment>gui/findings_pane.py</extracomment>
        <translation>La citazione è stata copiata.</translation>
    </message>
    <message>
        <source>Nothing stands here, which does not prove that the contract is fair.</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Qui non resta alcuna segnalazione, ma questo non prova che il contratto sia equo.</translation>
    </message>
    <message>
        <source>A policy or an agreement is not searched for unfair clauses. Open it to read more.</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>In un&apos;informativa o in un accordo non si cercano clausole abusive. Apri il documento per saperne di più.</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Confermata</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Da rivedere</translation>
    </message>
    <message numerus="yes">
        <source>{n} findings. Click one, or press Enter, to read it in place.</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>
            <numerusform>{n} segnalazione. Fai clic o premi Invio per leggerla nel testo.</numerusform>
            <numerusform>{n} segnalazioni. Fai clic su una o premi Invio per leggerla nel testo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clauses of the chosen cell</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Clausole della cella scelta</translation>
    </message>
    <message>
        <source>No verdict: see the warning.</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Nessun verdetto: leggi l&apos;avviso.</translation>
    </message>
    <message>
        <source>All categories</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Tutte le categorie</translation>
    </message>
    <message>
        <source>⚠ Warning · {title}</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>⚠ Avviso · {title}</translation>
    </message>
    <message>
        <source>Open the document</source>
        <extracomment>gui/folders/cell_clauses.py</extracomment>
        <translation>Apri il documento</translation>
    </message>
    <message>
        <source>Not searched for unfair clauses</source>
        <extracomment>gui/folders/heat_map.py</extracomment>
        <translation>Clausole abusive non cercate</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>gui/folders/heat_map.py</extracomment>
        <translation>Totale</translation>
    </message>
    <message>
        <source>Findings by category</source>
        <extracomment>gui/folders/heat_map.py</extracomment>
        <translation>Segnalazioni per categoria</translation>
    </message>
    <message>
        <source>Enter goes to a cell&apos;s clauses. Space sorts by its column.</source>
        <extracomment>gui/folders/heat_map.py</extracomment>
        <translation>Invio porta alle clausole di una cella. Spazio ordina per la sua colonna.</translation>
    </message>
    <message>
        <source>Not checked reliably, so there may be more</source>
        <extracomment>gui/folders/heat_map.py</extracomment>
        <translation>Controllo non affidabile, quindi potrebbero essercene altre</translation>
    </message>
    <message>
        <source>The whole library</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Tutto l&apos;archivio</translation>
    </message>
    <message>
        <source>Drop a folder of contracts on this window. Each is checked and kept in the library on this computer.</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Trascina una cartella di contratti su questa finestra. Ognuno viene controllato e conservato nell&apos;archivio su questo computer.</translation>
    </message>
    <message>
        <source>Each contract appears here as soon as it is checked.</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Ogni contratto compare qui appena è stato controllato.</translation>
    </message>
    <message>
        <source>Findings that nobody has dismissed; a longer contract tends to have more. ⚠, + and ? mean that the check was not reliable, and – marks a policy or an agreement.</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Segnalazioni che nessuno ha scartato; un contratto più lungo tende ad averne di più. ⚠, + e ? indicano che il controllo non è stato affidabile, e – indica un&apos;informativa o un accordo.</translation>
    </message>
    <message>
        <source>Company</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Azienda</translation>
    </message>
    <message>
        <source>Document</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Documento</translation>
    </message>
    <message>
        <source>By company</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Per azienda</translation>
    </message>
    <message>
        <source>By document</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Per documento</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Lettura dell&apos;archivio…</translation>
    </message>
    <message>
        <source>Choose the documents to show</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Scegli i documenti da mostrare</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Righe</translation>
    </message>
    <message>
        <source>Check a folder…</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Controlla una cartella…</translation>
    </message>
    <message>
        <source>Check a folder</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Controlla una cartella</translation>
    </message>
    <message>
        <source>Showing: {name} ▾</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>In vista: {name} ▾</translation>
    </message>
    <message>
        <source>Chosen documents</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>Documenti scelti</translation>
    </message>
    <message numerus="yes">
        <source>({n} still to check)</source>
        <extracomment>gui/folders/page.py</extracomment>
        <translation>
            <numerusform>(ancora {n} da controllare)</numerusform>
            <numerusform>(ancora {n} da controllare)</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Try these again</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>Riprova con questi</translation>
    </message>
    <message>
        <source>Files that could not be checked</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>File che non è stato possibile controllare</translation>
    </message>
    <message numerus="yes">
        <source>Stopped with {n} files still to check.</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>
            <numerusform>Interrotto con {n} file ancora da controllare.</numerusform>
            <numerusform>Interrotto con {n} file ancora da controllare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} files could not be checked</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>
            <numerusform>Non è stato possibile controllare {n} file</numerusform>
            <numerusform>Non è stato possibile controllare {n} file</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through the folder…</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>Esame della cartella…</translation>
    </message>
    <message>
        <source>A folder is still being checked; let it finish or cancel it, then try again.</source>
        <extracomment>gui/folders/queue_panel.py</extracomment>
        <translation>Una cartella è ancora in corso di controllo; attendi che finisca o annulla, poi riprova.</translation>
    </message>
    <message numerus="yes">
        <source>{n} documents</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>
            <numerusform>{n} documento</numerusform>
            <numerusform>{n} documenti</numerusform>
        </translation>
    </message>
    <message>
        <source>Policies and agreements, which are not searched for unfair clauses: {others:,}.</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>Informative e accordi, in cui non si cercano clausole abusive: {others:,}.</translation>
    </message>
    <message numerus="yes">
        <source>in {n} documents</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>
            <numerusform>in {n} documento</numerusform>
            <numerusform>in {n} documenti</numerusform>
        </translation>
    </message>
    <message>
        <source>No finding stands {among}, which does not prove that any contract is fair.</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>Non resta alcuna segnalazione {among}, ma questo non prova che un contratto sia equo.</translation>
    </message>
    <message>
        <source>No verdict: {doubt}.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Nessun verdetto: {doubt}.</translation>
    </message>
    <message>
        <source>Check a whole folder, and see who is worst</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>Controlla un&apos;intera cartella e scopri chi è il peggiore</translation>
    </message>
    <message>
        <source>Choose one to see its result.</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>Scegli un documento per vederne il risultato.</translation>
    </message>
    <message numerus="yes">
        <source>{n} files not checked</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>
            <numerusform>{n} file non controllato</numerusform>
            <numerusform>{n} file non controllati</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} documents with a warning</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>
            <numerusform>{n} documento con un avviso</numerusform>
            <numerusform>{n} documenti con un avviso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} findings</source>
        <extracomment>gui/folders/tally.py</extracomment>
        <translation>
            <numerusform>{n} segnalazione</numerusform>
            <numerusform>{n} segnalazioni</numerusform>
        </translation>
    </message>
    <message>
        <source>{found}, and there may be more: {doubt}.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>{found}, e potrebbero essercene altre: {doubt}.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>gui/form.py</extracomment>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Takes seconds, with the model that comes with ToSGuard.</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Richiede pochi secondi, con il modello incluso in ToSGuard.</translation>
    </message>
    <message>
        <source>Takes minutes: a language model adds a second opinion and explains each clause.</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Richiede alcuni minuti: un modello linguistico aggiunge un secondo parere e spiega ogni clausola.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Mappa di calore</translation>
    </message>
    <message>
        <source>Comparison</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Confronto</translation>
    </message>
    <message>
        <source>Library</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Archivio</translation>
    </message>
    <message>
        <source>+ New</source>
        <extracomment>gui/header.py</extracomment>
        <translation>+ Nuovo</translation>
    </message>
    <message>
        <source>Check another contract</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Controlla un altro contratto</translation>
    </message>
    <message>
        <source>Kind of check</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Tipo di controllo</translation>
    </message>
    <message>
        <source>Save ▾</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Salva ▾</translation>
    </message>
    <message>
        <source>Save the report</source>
        <extracomment>gui/header.py</extracomment>
        <translation>Salva il rapporto</translation>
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
        <translation>La tua lista di controllo</translation>
    </message>
    <message>
        <source>Terms of service</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Termini di servizio</translation>
    </message>
    <message>
        <source>Privacy policy</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Informativa sulla privacy</translation>
    </message>
    <message>
        <source>Data processing agreement</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Accordo sul trattamento dei dati</translation>
    </message>
    <message>
        <source>Both terms and a privacy policy</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Termini e informativa insieme</translation>
    </message>
    <message>
        <source>Check this document as</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Controlla questo documento come</translation>
    </message>
    <message>
        <source>Against your own checklist…</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Con la tua lista di controllo…</translation>
    </message>
    <message>
        <source>Looks like: {name}</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Sembra: {name}</translation>
    </message>
    <message>
        <source>Checked as: {name}</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Controllato come: {name}</translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>If that is wrong, choose another kind (Ctrl+I).</source>
        <extracomment>gui/kind_button.py</extracomment>
        <translation>Se non è così, scegli un altro tipo (Ctrl+I).</translation>
    </message>
    <message>
        <source>The language model {model} came with ToSGuard, in {folder}. It gives a second opinion in a Thorough check. Copy it to this computer now?</source>
        <extracomment>gui/kit_offer.py</extracomment>
        <translation>Il modello linguistico {model} è fornito con ToSGuard, in {folder}. Dà un secondo parere in un controllo approfondito. Copiarlo ora su questo computer?</translation>
    </message>
    <message>
        <source>Add the model</source>
        <extracomment>gui/kit_offer.py</extracomment>
        <translation>Aggiungi il modello</translation>
    </message>
    <message>
        <source>The import differs from your work here. Yours stays in effect until you choose.</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>L&apos;importazione differisce dal tuo lavoro qui. Il tuo resta valido finché non scegli.</translation>
    </message>
    <message>
        <source>To decide</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Da decidere</translation>
    </message>
    <message>
        <source>Kept yours</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Tenuto il tuo</translation>
    </message>
    <message>
        <source>Took theirs</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Preso quello importato</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Conflitti</translation>
    </message>
    <message>
        <source>Yours</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Il tuo</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Tieni il mio</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Importato</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <extracomment>gui/library/conflicts_dialog.py</extracomment>
        <translation>Prendi quello importato</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>gui/library/details_form.py</extracomment>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>Tags, with commas between them</source>
        <extracomment>gui/library/details_form.py</extracomment>
        <translation>Etichette, separate da virgole</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>gui/library/details_form.py</extracomment>
        <translation>Note</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>File</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Revisione</translation>
    </message>
    <message>
        <source>Tags</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Etichette</translation>
    </message>
    <message>
        <source>Checked</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Controllato</translation>
    </message>
    <message>
        <source>Found in</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Trovato in</translation>
    </message>
    <message>
        <source>No verdict</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Nessun verdetto</translation>
    </message>
    <message>
        <source>Findings: {count}</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Segnalazioni: {count}</translation>
    </message>
    <message>
        <source>Documents in the library</source>
        <extracomment>gui/library/entry_table.py</extracomment>
        <translation>Documenti nell&apos;archivio</translation>
    </message>
    <message>
        <source>The library is still at work; let it finish, then try again.</source>
        <extracomment>gui/library/errands.py</extracomment>
        <translation>L&apos;archivio sta ancora lavorando; attendi che finisca, poi riprova.</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <extracomment>gui/library/errands.py</extracomment>
        <translation>Interrotto prima della fine.</translation>
    </message>
    <message>
        <source>Partly reviewed</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Rivisto in parte</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Rivisto</translation>
    </message>
    <message>
        <source>Nothing flagged</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Nulla di segnalato</translation>
    </message>
    <message>
        <source>Processing agreement</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Accordo sul trattamento</translation>
    </message>
    <message>
        <source>Newest first</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Prima i più recenti</translation>
    </message>
    <message>
        <source>By title</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Per titolo</translation>
    </message>
    <message>
        <source>Filter by category</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Filtra per categoria</translation>
    </message>
    <message>
        <source>Any category</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Ogni categoria</translation>
    </message>
    <message>
        <source>Category</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Categoria</translation>
    </message>
    <message>
        <source>Filter by company</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Filtra per azienda</translation>
    </message>
    <message>
        <source>Any company</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Ogni azienda</translation>
    </message>
    <message>
        <source>Filter by review state</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Filtra per stato della revisione</translation>
    </message>
    <message>
        <source>Any review state</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Ogni stato</translation>
    </message>
    <message>
        <source>Filter by kind</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Filtra per tipo</translation>
    </message>
    <message>
        <source>Any kind</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Ogni tipo</translation>
    </message>
    <message>
        <source>Filter by tag</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Filtra per etichetta</translation>
    </message>
    <message>
        <source>Any tag</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Ogni etichetta</translation>
    </message>
    <message>
        <source>Tag</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Etichetta</translation>
    </message>
    <message>
        <source>Search the library</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Cerca nell&apos;archivio</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Ordine</translation>
    </message>
    <message>
        <source>Search all contracts: words, or &quot;a phrase&quot;</source>
        <extracomment>gui/library/filter_bar.py</extracomment>
        <translation>Cerca in tutti i contratti: parole o &quot;una frase&quot;</translation>
    </message>
    <message>
        <source>The library is empty. Check a contract and choose Keep in the library, drop a folder on this window, or import a colleague&apos;s export.</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>L&apos;archivio è vuoto. Controlla un contratto e scegli «Conserva nell&apos;archivio», trascina una cartella su questa finestra oppure importa l&apos;esportazione di un collega.</translation>
    </message>
    <message>
        <source>No document matches. A search finds whole words, and needs all of them.</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Nessun documento corrisponde. La ricerca trova parole intere, e devono esserci tutte.</translation>
    </message>
    <message>
        <source>A damaged library was set aside as {path}; import it to rescue what can be read.</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Un archivio danneggiato è stato messo da parte come {path}; importalo per recuperare ciò che è leggibile.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Pagina precedente</translation>
    </message>
    <message>
        <source>Next page</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Pagina successiva</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>The library could not be read.</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Non è stato possibile leggere l&apos;archivio.</translation>
    </message>
    <message numerus="yes">
        <source>Resolve {n} conflicts…</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>
            <numerusform>Risolvi {n} conflitto…</numerusform>
            <numerusform>Risolvi {n} conflitti…</numerusform>
        </translation>
    </message>
    <message>
        <source>Import into the library</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Importa nell&apos;archivio</translation>
    </message>
    <message>
        <source>Import…</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Importa…</translation>
    </message>
    <message numerus="yes">
        <source>{n} documents found</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>
            <numerusform>{n} documento trovato</numerusform>
            <numerusform>{n} documenti trovati</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} documents in the library</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>
            <numerusform>{n} documento nell&apos;archivio</numerusform>
            <numerusform>{n} documenti nell&apos;archivio</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing…</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Importazione…</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>ToSGuard libraries</source>
        <extracomment>gui/library/page.py</extracomment>
        <translation>Archivi di ToSGuard</translation>
    </message>
    <message>
        <source>For the whole list:</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Per tutto l&apos;elenco:</translation>
    </message>
    <message>
        <source>Check {what} again, with the models and settings that are chosen now? The model&apos;s findings are replaced, and every review is kept.</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Controllare di nuovo {what} con i modelli e le impostazioni scelti ora? Le segnalazioni del modello vengono sostituite e ogni revisione è conservata.</translation>
    </message>
    <message>
        <source>Delete {what} from the library, with all reviews and notes? This can&apos;t be undone. Your own files stay where they are.</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Eliminare {what} dall&apos;archivio, con tutte le revisioni e le note? Non si può annullare. I tuoi file restano dove sono.</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Compare</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Confronta</translation>
    </message>
    <message>
        <source>&amp;Title, company, tags and notes…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>&amp;Titolo, azienda, etichette e note…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>E&amp;limina…</translation>
    </message>
    <message>
        <source>More ▾</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Altro ▾</translation>
    </message>
    <message>
        <source>Which version is the old one is a guess; swap them if it is wrong.</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Quale versione sia la vecchia è un&apos;ipotesi; scambiale se è sbagliata.</translation>
    </message>
    <message>
        <source>Checking again…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Nuovo controllo…</translation>
    </message>
    <message>
        <source>Check again</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Ricontrolla</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Eliminazione…</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Compare two selected documents</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Confronta due documenti selezionati</translation>
    </message>
    <message>
        <source>More to do with these documents</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Altre azioni per questi documenti</translation>
    </message>
    <message>
        <source>These documents</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Questi documenti</translation>
    </message>
    <message numerus="yes">
        <source>{n} selected</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>
            <numerusform>{n} selezionato</numerusform>
            <numerusform>{n} selezionati</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Esportazione…</translation>
    </message>
    <message>
        <source>Check &amp;again…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Ri&amp;controlla…</translation>
    </message>
    <message>
        <source>&amp;Export for a colleague…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>&amp;Esporta per un collega…</translation>
    </message>
    <message>
        <source>Export the &amp;reviews for training…</source>
        <extracomment>gui/library/selection_bar.py</extracomment>
        <translation>Esporta le &amp;revisioni per l&apos;addestramento…</translation>
    </message>
    <message>
        <source>Open &amp;contracts</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Contratti aper&amp;ti</translation>
    </message>
    <message>
        <source>&amp;Reading</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Lettura</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Impostazioni</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Nuovo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>&amp;Paste and check</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Inc&amp;olla e controlla</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Arc&amp;hivio</translation>
    </message>
    <message>
        <source>Check a &amp;folder…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Controlla una &amp;cartella…</translation>
    </message>
    <message>
        <source>H&amp;eat map</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Ma&amp;ppa di calore</translation>
    </message>
    <message>
        <source>Compare &amp;two versions…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Confronta &amp;due versioni…</translation>
    </message>
    <message>
        <source>&amp;Models…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Modelli…</translation>
    </message>
    <message>
        <source>&amp;Your own categories…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Le t&amp;ue categorie…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Guida</translation>
    </message>
    <message>
        <source>&amp;About ToSGuard</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>In&amp;formazioni su ToSGuard</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Successivo</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Precedente</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Ricontrolla</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Chiudi</translation>
    </message>
    <message>
        <source>&amp;Next card</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Scheda &amp;successiva</translation>
    </message>
    <message>
        <source>&amp;Previous card</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Scheda &amp;precedente</translation>
    </message>
    <message>
        <source>Next l&amp;ist</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Elenco successivo</translation>
    </message>
    <message>
        <source>&amp;Copy the card or the selection</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Copia la scheda o la selezione</translation>
    </message>
    <message>
        <source>&amp;Ask about this contract</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>C&amp;hiedi di questo contratto</translation>
    </message>
    <message>
        <source>Check as another &amp;kind of document…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Controlla come altro tipo di &amp;documento…</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Trova</translation>
    </message>
    <message>
        <source>Find next</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Trova successivo</translation>
    </message>
    <message>
        <source>Find previous</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Trova precedente</translation>
    </message>
    <message>
        <source>&amp;Text or original pages</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Testo o pagine &amp;originali</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Ingrandisci</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Riduci</translation>
    </message>
    <message>
        <source>&amp;Quick or Thorough</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Rapido o approfondito</translation>
    </message>
    <message>
        <source>&amp;Sensitivity</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Sensibilità</translation>
    </message>
    <message>
        <source>&amp;Order of the findings</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Ordine delle segnalazioni</translation>
    </message>
    <message>
        <source>Your &amp;country…</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>Il tuo &amp;paese…</translation>
    </message>
    <message>
        <source>&amp;Run the models on</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Esegui i modelli su</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Aspetto</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>gui/main_menu.py</extracomment>
        <translation>&amp;Lingua (Language)</translation>
    </message>
    <message>
        <source>The manual</source>
        <extracomment>gui/manual_view.py</extracomment>
        <translation>Il manuale</translation>
    </message>
    <message>
        <source>This page of the manual can&apos;t be read; install ToSGuard again.</source>
        <extracomment>gui/manual_view.py</extracomment>
        <translation>Questa pagina del manuale non è leggibile; reinstalla ToSGuard.</translation>
    </message>
    <message>
        <source>That link leads to a file in ToSGuard&apos;s source code.</source>
        <extracomment>gui/manual_view.py</extracomment>
        <translation>Quel collegamento porta a un file nel codice sorgente di ToSGuard.</translation>
    </message>
    <message>
        <source>ToSGuard opens no web pages. The address was copied for your browser.</source>
        <extracomment>gui/manual_view.py</extracomment>
        <translation>ToSGuard non apre pagine web. L&apos;indirizzo è stato copiato per il tuo browser.</translation>
    </message>
    <message>
        <source>ToSGuard help</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Guida di ToSGuard (in inglese)</translation>
    </message>
    <message>
        <source>Contents</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>‹ Indietro</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Trova in questa pagina</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Find</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Trova</translation>
    </message>
    <message>
        <source>Find on this page…</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Trova in questa pagina…</translation>
    </message>
    <message>
        <source>These words are not on this page.</source>
        <extracomment>gui/manual_window.py</extracomment>
        <translation>Queste parole non sono in questa pagina.</translation>
    </message>
    <message>
        <source>Page {page}</source>
        <extracomment>gui/marks.py</extracomment>
        <translation>Pagina {page}</translation>
    </message>
    <message>
        <source>Borderline</source>
        <extracomment>gui/marks.py</extracomment>
        <translation>Dubbia</translation>
    </message>
    <message>
        <source>This describes EU law: {cited}</source>
        <extracomment>gui/marks.py</extracomment>
        <translation>Si riferisce al diritto UE: {cited}</translation>
    </message>
    <message>
        <source>The law: {cited}</source>
        <extracomment>gui/marks.py</extracomment>
        <translation>La legge: {cited}</translation>
    </message>
    <message>
        <source>The download was stopped. What had arrived is kept, to resume from.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Il download è stato interrotto. Ciò che è arrivato resta, per poter riprendere.</translation>
    </message>
    <message>
        <source>Testing {name} on a few example clauses…</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Test di {name} su alcune clausole di esempio…</translation>
    </message>
    <message>
        <source>The test was stopped. You can still use {name}.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Il test è stato interrotto. Puoi comunque usare {name}.</translation>
    </message>
    <message>
        <source>On the other computer, choose “Add from a folder” and pick that folder.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Sull&apos;altro computer scegli «Aggiungi da cartella o chiavetta USB» e indica quella cartella.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Annullato.</translation>
    </message>
    <message>
        <source>Downloading {name}…</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Download di {name}…</translation>
    </message>
    <message>
        <source>Copying {name}…</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Copia di {name}…</translation>
    </message>
    <message>
        <source>Verifying {name}…</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Verifica di {name}…</translation>
    </message>
    <message>
        <source>Removing {name}…</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>Rimozione di {name}…</translation>
    </message>
    <message>
        <source>{name} was added, and now finds the clauses.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>{name} è stato aggiunto e ora trova le clausole.</translation>
    </message>
    <message>
        <source>{name} was removed.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>{name} è stato rimosso.</translation>
    </message>
    <message>
        <source>{name} was copied to {folder}.</source>
        <extracomment>gui/model_work.py</extracomment>
        <translation>{name} è stato copiato in {folder}.</translation>
    </message>
    <message>
        <source>A Thorough check needs a language model: one large file that lets this computer give a second opinion, explain clauses and answer questions. Choose one below, or add a .gguf file that you were given. Your contracts still never leave this computer.</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Un controllo approfondito richiede un modello linguistico: un unico grande file che permette a questo computer di dare un secondo parere, spiegare le clausole e rispondere alle domande. Scegline uno qui sotto o aggiungi un file .gguf che ti è stato dato. I tuoi contratti non lasciano comunque mai questo computer.</translation>
    </message>
    <message>
        <source>Delete {name} from this computer? To use it again you must add it again.</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Eliminare {name} da questo computer? Per riusarlo dovrai aggiungerlo di nuovo.</translation>
    </message>
    <message>
        <source>{download_size} to download · needs {memory} of memory · {licence} licence</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>{download_size} da scaricare · richiede {memory} di memoria · licenza {licence}</translation>
    </message>
    <message>
        <source>Models</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Modelli</translation>
    </message>
    <message>
        <source>Add a language model</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Aggiungi un modello linguistico</translation>
    </message>
    <message>
        <source>Choose the folder with the model</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Scegli la cartella con il modello</translation>
    </message>
    <message>
        <source>Copy the model to</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Copia il modello in</translation>
    </message>
    <message>
        <source>Starting…</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Avvio…</translation>
    </message>
    <message>
        <source>Language models on this computer</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Modelli linguistici su questo computer</translation>
    </message>
    <message>
        <source>Language models in the offline kit</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Modelli linguistici nel kit offline</translation>
    </message>
    <message>
        <source>Language models to download from huggingface.co</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Modelli linguistici da scaricare da huggingface.co</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>{size} su disco</translation>
    </message>
    <message>
        <source>needs {size} of memory</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>richiede {size} di memoria</translation>
    </message>
    <message>
        <source>Verify</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Verifica</translation>
    </message>
    <message>
        <source>Copy for another computer…</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Copia per un altro computer…</translation>
    </message>
    <message>
        <source>Built-in</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Integrato</translation>
    </message>
    <message>
        <source>Run the models on</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Esegui i modelli su</translation>
    </message>
    <message>
        <source>Use this model</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Usa questo modello</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Testa</translation>
    </message>
    <message>
        <source>✓ In use</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>✓ In uso</translation>
    </message>
    <message>
        <source>In {parent}</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>In {parent}</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Aggiungi da file…</translation>
    </message>
    <message>
        <source>Add from a folder or USB stick…</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Aggiungi da cartella o chiavetta USB…</translation>
    </message>
    <message>
        <source>Language models</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Modelli linguistici</translation>
    </message>
    <message>
        <source>Not tested yet.</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Non ancora testato.</translation>
    </message>
    <message>
        <source>Download</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Scarica</translation>
    </message>
    <message>
        <source>What you can do</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Che cosa puoi fare</translation>
    </message>
    <message>
        <source>Copy quote</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Copia citazione</translation>
    </message>
    <message>
        <source>Review…</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Rivedi…</translation>
    </message>
    <message>
        <source>Confirm or dismiss the findings</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Conferma o scarta le segnalazioni</translation>
    </message>
    <message>
        <source>The model did not flag this</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Il modello non l&apos;ha segnalata</translation>
    </message>
    <message>
        <source>Why it matters</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Perché conta</translation>
    </message>
    <message>
        <source>Change country…</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Cambia paese…</translation>
    </message>
    <message>
        <source>Set your country…</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Imposta il paese…</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <extracomment>gui/open_card.py</extracomment>
        <translation>Che cosa non va</translation>
    </message>
    <message>
        <source>Flags only what the model is surest of, and misses more.</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Segnala solo ciò di cui il modello è più sicuro, e ne tralascia di più.</translation>
    </message>
    <message>
        <source>Weighs missed clauses and false alarms alike.</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Dà lo stesso peso alle clausole tralasciate e ai falsi allarmi.</translation>
    </message>
    <message>
        <source>Flags more clauses, and more of them are false alarms.</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Segnala più clausole, e tra queste più falsi allarmi.</translation>
    </message>
    <message>
        <source>Only borderline: {names}.</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Solo casi dubbi: {names}.</translation>
    </message>
    <message>
        <source>Do not rely on this result alone</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Non affidarti solo a questo risultato</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Sensibilità</translation>
    </message>
    <message>
        <source>{pages} not read</source>
        <extracomment>gui/page_margin.py</extracomment>
        <translation>{pages}: testo non letto</translation>
    </message>
    <message>
        <source>Page {page} scanned</source>
        <extracomment>gui/page_margin.py</extracomment>
        <translation>Pagina {page} da scansione</translation>
    </message>
    <message>
        <source>Loading…</source>
        <extracomment>gui/pages_view.py</extracomment>
        <translation>Caricamento…</translation>
    </message>
    <message>
        <source>This file has changed since it was checked; open it again.</source>
        <extracomment>gui/pages_view.py</extracomment>
        <translation>Questo file è cambiato dopo il controllo; aprilo di nuovo.</translation>
    </message>
    <message>
        <source>Paste the text here, or drop a file</source>
        <extracomment>gui/paste_box.py</extracomment>
        <translation>Incolla qui il testo o trascina un file</translation>
    </message>
    <message>
        <source>PDF, Word, a saved web page, an email, plain text or a photo</source>
        <extracomment>gui/paste_box.py</extracomment>
        <translation>PDF, Word, una pagina web salvata, un&apos;email, testo semplice o una foto</translation>
    </message>
    <message>
        <source>This PDF is locked. Type its password, which will not be stored.</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Questo PDF è protetto. Digita la password, che non verrà salvata.</translation>
    </message>
    <message>
        <source>That password did not open it. Check it and try again.</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Quella password non l&apos;ha aperto. Controllala e riprova.</translation>
    </message>
    <message>
        <source>Password</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Password</translation>
    </message>
    <message>
        <source>Models…</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Modelli…</translation>
    </message>
    <message>
        <source>Choose another contract</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Scegli un altro contratto</translation>
    </message>
    <message>
        <source>Password needed</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Serve la password</translation>
    </message>
    <message>
        <source>Unlock</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Sblocca</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>This was not checked</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Non è stato controllato</translation>
    </message>
    <message>
        <source>Checking…</source>
        <extracomment>gui/pending_page.py</extracomment>
        <translation>Controllo in corso…</translation>
    </message>
    <message>
        <source>The controller decides why and how personal data is used; that is usually the customer. The processor handles the data for it. Give the names that the agreement uses, with commas between them. Leave both empty to have them worked out from the text.</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Il titolare del trattamento decide perché e come si usano i dati personali; di solito è il cliente. Il responsabile del trattamento tratta i dati per suo conto. Indica i nomi usati nell&apos;accordo, separati da virgole. Lascia vuoti entrambi i campi per farli ricavare dal testo.</translation>
    </message>
    <message>
        <source>The mandatory requirements</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>I requisiti obbligatori</translation>
    </message>
    <message>
        <source>Copy all requests</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Copia tutte le richieste</translation>
    </message>
    <message>
        <source>Correct the parties…</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Correggi le parti…</translation>
    </message>
    <message>
        <source>Use your own checklist…</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Usa la tua lista di controllo…</translation>
    </message>
    <message>
        <source>Checked against your checklist “{checklist}”.</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Controllato con la tua lista «{checklist}».</translation>
    </message>
    <message>
        <source>Processor</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Responsabile del trattamento</translation>
    </message>
    <message>
        <source>Controller</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Titolare del trattamento</translation>
    </message>
    <message>
        <source>Who is who?</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Chi è chi?</translation>
    </message>
    <message>
        <source>What to ask for was copied.</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>La richiesta è stata copiata.</translation>
    </message>
    <message>
        <source>Swap the two</source>
        <extracomment>gui/points/agreement_panel.py</extracomment>
        <translation>Scambia i due</translation>
    </message>
    <message>
        <source>Not flagged as unfair, but they can cost you</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Non segnalate come abusive, ma possono costarti</translation>
    </message>
    <message>
        <source>The nearest text, which does not settle it</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Il passaggio più vicino, che però non lo chiarisce</translation>
    </message>
    <message>
        <source>Worst for you</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Il peggio per te</translation>
    </message>
    <message>
        <source>Best for you</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Il meglio per te</translation>
    </message>
    <message>
        <source>The other questions</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Le altre domande</translation>
    </message>
    <message>
        <source>Bad</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Male</translation>
    </message>
    <message>
        <source>Take care</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Attenzione</translation>
    </message>
    <message>
        <source>Good</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Bene</translation>
    </message>
    <message>
        <source>Unsure</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Incerto</translation>
    </message>
    <message>
        <source>Mandatory and missing</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Obbligatori e mancanti</translation>
    </message>
    <message>
        <source>Mandatory and only partly met</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Obbligatori e soddisfatti solo in parte</translation>
    </message>
    <message>
        <source>Mandatory and not assessed: check these yourself</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Obbligatori e non valutati: controllali tu</translation>
    </message>
    <message>
        <source>{share:.0%} sure</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>sicuro al {share:.0%}</translation>
    </message>
    <message>
        <source>Mandatory</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Obbligatorio</translation>
    </message>
    <message>
        <source>Optional</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Facoltativo</translation>
    </message>
    <message>
        <source>What the policy says</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Che cosa dice l&apos;informativa</translation>
    </message>
    <message>
        <source>The other requirements</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Gli altri requisiti</translation>
    </message>
    <message>
        <source>What the document says</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Che cosa dice il documento</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Da sapere</translation>
    </message>
    <message>
        <source>Why</source>
        <extracomment>gui/points/contents.py</extracomment>
        <translation>Perché</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>gui/points/passage_quote.py</extracomment>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Show this in the document</source>
        <extracomment>gui/points/passage_quote.py</extracomment>
        <translation>Mostra nel documento</translation>
    </message>
    <message>
        <source>The others are marked in the text.</source>
        <extracomment>gui/points/point_card.py</extracomment>
        <translation>Gli altri sono evidenziati nel testo.</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>gui/points/point_card.py</extracomment>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Copy what to ask for</source>
        <extracomment>gui/points/point_card.py</extracomment>
        <translation>Copia la richiesta</translation>
    </message>
    <message>
        <source>What to ask them to add</source>
        <extracomment>gui/points/point_card.py</extracomment>
        <translation>Che cosa chiedere di aggiungere</translation>
    </message>
    <message>
        <source>Probably {low:.1f} to {high:.1f}</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>Probabilmente tra {low:.1f} e {high:.1f}</translation>
    </message>
    <message>
        <source>Privacy score: about {value:.1f} out of {best}</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>Punteggio privacy: circa {value:.1f} su {best}</translation>
    </message>
    <message>
        <source>Not reliable: see the warning</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>Non affidabile: leggi l&apos;avviso</translation>
    </message>
    <message>
        <source>out of {best}</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>su {best}</translation>
    </message>
    <message>
        <source>0: worst for you</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>0: il peggio per te</translation>
    </message>
    <message>
        <source>{best}: best for you</source>
        <extracomment>gui/points/score_gauge.py</extracomment>
        <translation>{best}: il meglio per te</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>gui/progress_strip.py</extracomment>
        <translation>Avanzamento</translation>
    </message>
    <message>
        <source>Save as a report ▾</source>
        <extracomment>gui/report_button.py</extracomment>
        <translation>Salva come rapporto ▾</translation>
    </message>
    <message>
        <source>Save as a report</source>
        <extracomment>gui/report_button.py</extracomment>
        <translation>Salva come rapporto</translation>
    </message>
    <message>
        <source>Only a language model can check a document against your own checklist; add one under Models, then choose the checklist again.</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Solo un modello linguistico può controllare un documento con la tua lista; aggiungine uno in «Modelli», poi scegli di nuovo la lista.</translation>
    </message>
    <message>
        <source>Keep in the library</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Conserva nell&apos;archivio</translation>
    </message>
    <message>
        <source>Below is the saved report.</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Qui sotto c&apos;è il rapporto salvato.</translation>
    </message>
    <message>
        <source>Below is what was found until then.</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Qui sotto c&apos;è quanto trovato fino a quel momento.</translation>
    </message>
    <message>
        <source>Choose a checklist</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Scegli una lista di controllo</translation>
    </message>
    <message>
        <source>Checklists</source>
        <extracomment>gui/result_page.py</extracomment>
        <translation>Liste di controllo</translation>
    </message>
    <message>
        <source>checked {date}</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>controllato il {date}</translation>
    </message>
    <message>
        <source>In the library</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Nell&apos;archivio</translation>
    </message>
    <message>
        <source>This check is not in the library yet</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Questo controllo non è ancora nell&apos;archivio</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Undo the last review (Ctrl+Z)</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Annulla l&apos;ultima revisione (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Details…</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Dettagli…</translation>
    </message>
    <message>
        <source>Title, company, tags and notes (F2)</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Titolo, azienda, etichette e note (F2)</translation>
    </message>
    <message>
        <source>Draft a letter…</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Prepara una lettera…</translation>
    </message>
    <message>
        <source>Draft a letter (Ctrl+E)</source>
        <extracomment>gui/review/case_bar.py</extracomment>
        <translation>Prepara una lettera (Ctrl+E)</translation>
    </message>
    <message>
        <source>Reviews are saved in the library on this computer, together with the contract. Keep this contract there?</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Le revisioni sono salvate nell&apos;archivio su questo computer, insieme al contratto. Conservare lì questo contratto?</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Revisione</translation>
    </message>
    <message>
        <source>&amp;Keep in the library</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Conserva nell&apos;arc&amp;hivio</translation>
    </message>
    <message>
        <source>Next finding to re&amp;view</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Prossima segnalazione da rivedere</translation>
    </message>
    <message>
        <source>&amp;Confirm</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Conferma</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Scarta</translation>
    </message>
    <message>
        <source>Change the catego&amp;ry…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Cambia cate&amp;goria…</translation>
    </message>
    <message>
        <source>&amp;Note…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Nota…</translation>
    </message>
    <message>
        <source>&amp;Take back my review</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Ritira la &amp;mia revisione</translation>
    </message>
    <message>
        <source>&amp;Add the selected text as a finding…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Aggiungi il testo selezionato come segnalazione…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Ann&amp;ulla</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>&amp;Similar clauses…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Clausole s&amp;imili…</translation>
    </message>
    <message>
        <source>T&amp;itle, company, tags and notes…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>&amp;Titolo, azienda, etichette e note…</translation>
    </message>
    <message>
        <source>Draft a &amp;letter…</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Prepara una &amp;lettera…</translation>
    </message>
    <message>
        <source>The check is still running; let it finish or cancel it first.</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Il controllo è ancora in corso; prima attendi che finisca o annullalo.</translation>
    </message>
    <message>
        <source>No flagged finding is left to review here.</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Qui non resta alcuna segnalazione da rivedere.</translation>
    </message>
    <message>
        <source>Select the clause in the contract&apos;s text first, then add it.</source>
        <extracomment>gui/review/commands.py</extracomment>
        <translation>Seleziona prima la clausola nel testo del contratto, poi aggiungila.</translation>
    </message>
    <message>
        <source>This could not be opened.</source>
        <extracomment>gui/review/keeper.py</extracomment>
        <translation>Non è stato possibile aprirlo.</translation>
    </message>
    <message>
        <source>Your review was not saved.</source>
        <extracomment>gui/review/keeper.py</extracomment>
        <translation>La tua revisione non è stata salvata.</translation>
    </message>
    <message>
        <source>The library had this file already: it has this check, and its reviews.</source>
        <extracomment>gui/review/keeper.py</extracomment>
        <translation>L&apos;archivio aveva già questo file: ora ha questo controllo e le sue revisioni.</translation>
    </message>
    <message>
        <source>This was not kept in the library.</source>
        <extracomment>gui/review/keeper.py</extracomment>
        <translation>Non è stato conservato nell&apos;archivio.</translation>
    </message>
    <message>
        <source>Kept in the library.</source>
        <extracomment>gui/review/keeper.py</extracomment>
        <translation>Conservato nell&apos;archivio.</translation>
    </message>
    <message>
        <source>A draft from the confirmed findings. No lawyer has approved its wording.</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Una bozza in inglese, dalle segnalazioni confermate. Nessun avvocato ne ha approvato il testo.</translation>
    </message>
    <message>
        <source>Draft letter</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Bozza di lettera</translation>
    </message>
    <message>
        <source>Write to</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Destinatario</translation>
    </message>
    <message>
        <source>Your changes to the letter were neither saved nor copied. Discard them?</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Le tue modifiche alla lettera non sono state salvate né copiate. Scartarle?</translation>
    </message>
    <message numerus="yes">
        <source>{n} places in [[brackets]] left to fill in or delete.</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>
            <numerusform>Resta {n} punto tra [[parentesi]] da compilare o eliminare.</numerusform>
            <numerusform>Restano {n} punti tra [[parentesi]] da compilare o eliminare.</numerusform>
        </translation>
    </message>
    <message>
        <source>The letter was copied.</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>La lettera è stata copiata.</translation>
    </message>
    <message>
        <source>Letter to {whom}</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Lettera per {whom}</translation>
    </message>
    <message>
        <source>Save as text…</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Salva come testo…</translation>
    </message>
    <message>
        <source>Save for Word…</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Salva per Word…</translation>
    </message>
    <message>
        <source>Discard</source>
        <extracomment>gui/review/careful_form.py</extracomment>
        <translation>Scarta</translation>
    </message>
    <message>
        <source>Notes are printed in reports, but not in letters.</source>
        <extracomment>gui/review/note_form.py</extracomment>
        <translation>Le note compaiono nei rapporti, ma non nelle lettere.</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>gui/review/note_form.py</extracomment>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Ctrl+Enter saves.</source>
        <extracomment>gui/review/note_form.py</extracomment>
        <translation>Ctrl+Invio salva.</translation>
    </message>
    <message>
        <source>Your note</source>
        <extracomment>gui/review/note_form.py</extracomment>
        <translation>La tua nota</translation>
    </message>
    <message>
        <source>No other contract in the library has this wording. It may say the same in other words.</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>Nessun altro contratto nell&apos;archivio ha questo testo. Potrebbe dire lo stesso con altre parole.</translation>
    </message>
    <message>
        <source>No finding</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>Nessuna segnalazione</translation>
    </message>
    <message>
        <source>{likeness:.0%} alike</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>simile al {likeness:.0%}</translation>
    </message>
    <message numerus="yes">
        <source>in {n} other contracts</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>
            <numerusform>in {n} altro contratto</numerusform>
            <numerusform>in altri {n} contratti</numerusform>
        </translation>
    </message>
    <message>
        <source>{clauses} {among}. Click one to read it in place.</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>{clauses} {among}. Fai clic su una per leggerla nel testo.</translation>
    </message>
    <message>
        <source>Similar clauses</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>Clausole simili</translation>
    </message>
    <message>
        <source>Looking through the library…</source>
        <extracomment>gui/review/similar_dialog.py</extracomment>
        <translation>Ricerca nell&apos;archivio…</translation>
    </message>
    <message>
        <source>Confirm</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Conferma</translation>
    </message>
    <message>
        <source>Confirm this finding (C)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Conferma questa segnalazione (C)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Scarta</translation>
    </message>
    <message>
        <source>Dismiss this finding (D)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Scarta questa segnalazione (D)</translation>
    </message>
    <message>
        <source>Category…</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Categoria…</translation>
    </message>
    <message>
        <source>Change the category (R)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Cambia categoria (R)</translation>
    </message>
    <message>
        <source>Note…</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Nota…</translation>
    </message>
    <message>
        <source>Write a note (N)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Scrivi una nota (N)</translation>
    </message>
    <message>
        <source>Similar clauses in the other contracts (S)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Clausole simili negli altri contratti (S)</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Ritira</translation>
    </message>
    <message>
        <source>Take back my review (T)</source>
        <extracomment>gui/review/verdict_row.py</extracomment>
        <translation>Ritira la mia revisione (T)</translation>
    </message>
    <message>
        <source>✓ Confirmed</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>✓ Confermata</translation>
    </message>
    <message>
        <source>✓ Category changed</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>✓ Categoria cambiata</translation>
    </message>
    <message>
        <source>✓ Added</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>✓ Aggiunta</translation>
    </message>
    <message>
        <source>× Dismissed</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>× Scartata</translation>
    </message>
    <message numerus="yes">
        <source>{n} confirmed</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>
            <numerusform>{n} confermata</numerusform>
            <numerusform>{n} confermate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} added</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>
            <numerusform>{n} aggiunta</numerusform>
            <numerusform>{n} aggiunte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} dismissed</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>
            <numerusform>{n} scartata</numerusform>
            <numerusform>{n} scartate</numerusform>
        </translation>
    </message>
    <message>
        <source>{verdict} by the reviewer.</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>{verdict} in revisione.</translation>
    </message>
    <message>
        <source>The model said: {category}.</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>Il modello diceva: {category}.</translation>
    </message>
    <message>
        <source>These words are no longer in the text as it is read now.</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>Queste parole non sono più nel testo, così come viene letto ora.</translation>
    </message>
    <message>
        <source>Note: {note}</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>Nota: {note}</translation>
    </message>
    <message numerus="yes">
        <source>{n} left to review</source>
        <extracomment>gui/review/verdicts.py</extracomment>
        <translation>
            <numerusform>{n} da rivedere</numerusform>
            <numerusform>{n} da rivedere</numerusform>
        </translation>
    </message>
    <message>
        <source>A marked copy of the PDF…</source>
        <extracomment>gui/save_menu.py</extracomment>
        <translation>Una copia evidenziata del PDF…</translation>
    </message>
    <message>
        <source>Report: {format}…</source>
        <extracomment>gui/save_menu.py</extracomment>
        <translation>Rapporto: {format}…</translation>
    </message>
    <message>
        <source>Writing the file…</source>
        <extracomment>gui/saving.py</extracomment>
        <translation>Scrittura del file…</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <extracomment>gui/saving.py</extracomment>
        <translation>Salvato come {path}</translation>
    </message>
    <message>
        <source>Also worth knowing</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Altro da sapere</translation>
    </message>
    <message>
        <source>Also</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Privacy</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Privacy</translation>
    </message>
    <message>
        <source>Requirements</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Requisiti</translation>
    </message>
    <message>
        <source>Ask about this contract</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Chiedi di questo contratto</translation>
    </message>
    <message>
        <source>Show all</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Mostra tutte</translation>
    </message>
    <message>
        <source>Previous card</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Scheda precedente</translation>
    </message>
    <message>
        <source>Next card</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>Scheda successiva</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>gui/side_pane.py</extracomment>
        <translation>{number} di {count}</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <extracomment>gui/sources.py</extracomment>
        <translation>Testo incollato</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <extracomment>gui/sources.py</extracomment>
        <translation>Immagine incollata</translation>
    </message>
    <message>
        <source>Sample contract</source>
        <extracomment>gui/sources.py</extracomment>
        <translation>Contratto di esempio</translation>
    </message>
    <message>
        <source>Sample policy</source>
        <extracomment>gui/sources.py</extracomment>
        <translation>Informativa di esempio</translation>
    </message>
    <message>
        <source>Sample agreement</source>
        <extracomment>gui/sources.py</extracomment>
        <translation>Accordo di esempio</translation>
    </message>
    <message>
        <source>Try a sample privacy policy</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Prova un&apos;informativa di esempio</translation>
    </message>
    <message>
        <source>Try a sample agreement</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Prova un accordo di esempio</translation>
    </message>
    <message>
        <source>Know what you are agreeing to</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Scopri che cosa stai accettando</translation>
    </message>
    <message>
        <source>ToSGuard reads terms of service, privacy policies and data processing agreements, and shows you what could hurt you, in plain words.</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>ToSGuard legge termini di servizio, informative sulla privacy e accordi sul trattamento dei dati, e ti mostra con parole semplici che cosa potrebbe danneggiarti.</translation>
    </message>
    <message>
        <source>Nothing leaves this computer. Nothing is kept unless you save it or check a folder.</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Nulla lascia questo computer. Nulla viene conservato, a meno che tu non salvi o controlli una cartella.</translation>
    </message>
    <message>
        <source>Check this text</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Controlla questo testo</translation>
    </message>
    <message>
        <source>Paste and check</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Incolla e controlla</translation>
    </message>
    <message>
        <source>Check a whole folder…</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Controlla un&apos;intera cartella…</translation>
    </message>
    <message>
        <source>Go to the folder</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Vai alla cartella</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Prova un esempio</translation>
    </message>
    <message>
        <source>Compare two versions…</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>Confronta due versioni…</translation>
    </message>
    <message numerus="yes">
        <source>The folder “{name}” has {n} files still to check.</source>
        <extracomment>gui/start_page.py</extracomment>
        <translation>
            <numerusform>La cartella «{name}» ha ancora {n} file da controllare.</numerusform>
            <numerusform>La cartella «{name}» ha ancora {n} file da controllare.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <extracomment>gui/status_bar.py</extracomment>
        <translation>Caricamento del modello…</translation>
    </message>
    <message>
        <source>Model: {model}</source>
        <extracomment>gui/status_bar.py</extracomment>
        <translation>Modello: {model}</translation>
    </message>
    <message>
        <source>Contract text</source>
        <extracomment>gui/text_view.py</extracomment>
        <translation>Testo del contratto</translation>
    </message>
    <message>
        <source>Limitation of liability</source>
        <extracomment>categories.toml</extracomment>
        <translation>Limitazione di respon­sabilità</translation>
    </message>
    <message>
        <source>They limit what they owe you when things go wrong</source>
        <extracomment>categories.toml</extracomment>
        <translation>Limitano ciò che ti devono se qualcosa va storto</translation>
    </message>
    <message>
        <source>The company excludes or caps its responsibility for harm or loss. If its mistake costs you money, your data or your health, it can point to this clause and refuse to pay.</source>
        <extracomment>categories.toml</extracomment>
        <translation>L&apos;azienda esclude o limita la propria responsabilità per danni o perdite. Se un suo errore ti costa denaro, dati o salute, può invocare questa clausola e rifiutarsi di pagare.</translation>
    </message>
    <message>
        <source>Think about the worst loss this service could cause you. In the EU a company can&apos;t sign away your legal rights, so claim even if it quotes this clause.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Pensa al danno peggiore che questo servizio potrebbe causarti. Nell&apos;UE un&apos;azienda non può toglierti per contratto i diritti di legge, quindi fai valere le tue ragioni anche se cita questa clausola.</translation>
    </message>
    <message>
        <source>Directive 93/13/EEC, Annex</source>
        <extracomment>categories.toml</extracomment>
        <translation>Direttiva 93/13/CEE, allegato</translation>
    </message>
    <message>
        <source>1(a)</source>
        <extracomment>categories.toml</extracomment>
        <translation>punto 1, lett. a)</translation>
    </message>
    <message>
        <source>1(b)</source>
        <extracomment>categories.toml</extracomment>
        <translation>punto 1, lett. b)</translation>
    </message>
    <message>
        <source>Unilateral termination</source>
        <extracomment>categories.toml</extracomment>
        <translation>Recesso unilaterale</translation>
    </message>
    <message>
        <source>They can suspend you or end the contract</source>
        <extracomment>categories.toml</extracomment>
        <translation>Possono sospenderti o porre fine al contratto</translation>
    </message>
    <message>
        <source>The company decides alone whether to suspend your account or stop the service. You could lose access, and what you paid for, with little or no warning.</source>
        <extracomment>categories.toml</extracomment>
        <translation>L&apos;azienda decide da sola se sospendere il tuo account o interrompere il servizio. Potresti perdere l&apos;accesso, e ciò che hai pagato, con poco o nessun preavviso.</translation>
    </message>
    <message>
        <source>Look for a notice period, a list of reasons and a refund of what you prepaid. Keep your own copy of anything that you can&apos;t afford to lose.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Cerca un termine di preavviso, un elenco dei motivi e il rimborso di quanto hai pagato in anticipo. Tieni una tua copia di tutto ciò che non puoi permetterti di perdere.</translation>
    </message>
    <message>
        <source>1(f)</source>
        <extracomment>categories.toml</extracomment>
        <translation>punto 1, lett. f)</translation>
    </message>
    <message>
        <source>1(g)</source>
        <extracomment>categories.toml</extracomment>
        <translation>punto 1, lett. g)</translation>
    </message>
    <message>
        <source>Unilateral change</source>
        <extracomment>categories.toml</extracomment>
        <translation>Modifica unilaterale</translation>
    </message>
    <message>
        <source>They can change the deal without you</source>
        <extracomment>categories.toml</extracomment>
        <translation>Possono cambiare i patti senza di te</translation>
    </message>
    <message>
        <source>The company can alter the terms, the price or the service on its own. What you agree to today may not be what binds you next month.</source>
        <extracomment>categories.toml</extracomment>
        <translation>L&apos;azienda può cambiare da sola le condizioni, il prezzo o il servizio. Ciò che accetti oggi potrebbe non essere ciò che ti vincola il mese prossimo.</translation>
    </message>
    <message>
        <source>Check that they must tell you first and that you can then leave without paying. Save a dated copy of the terms that you accept.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Verifica che debbano avvisarti prima e che tu possa allora recedere senza pagare. Salva una copia datata delle condizioni che accetti.</translation>
    </message>
    <message>
        <source>1(j)</source>
        <extracomment>categories.toml</extracomment>
        <translation>punto 1, lett. j)</translation>
    </message>
    <message>
        <source>1(k)</source>
        <extracomment>categories.toml</extracomment>
        <translation>punto 1, lett. k)</translation>
    </message>
    <message>
        <source>1(l)</source>
        <extracomment>categories.toml</extracomment>
        <translation>punto 1, lett. l)</translation>
    </message>
    <message>
        <source>Arbitration</source>
        <extracomment>categories.toml</extracomment>
        <translation>Arbitrato</translation>
    </message>
    <message>
        <source>They keep disputes out of court</source>
        <extracomment>categories.toml</extracomment>
        <translation>Tengono le controversie fuori dai tribunali</translation>
    </message>
    <message>
        <source>A dispute goes to a private arbitrator in place of a judge. That can be costly, far away and very hard to appeal.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Una controversia va a un arbitro privato anziché a un giudice. Può essere costoso, lontano e molto difficile da impugnare.</translation>
    </message>
    <message>
        <source>Look for a way to opt out, which often expires within a month of signing. In the EU, a clause that bars a consumer from court is usually not binding.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Cerca un modo per rifiutarla, che spesso scade entro un mese dalla firma. Nell&apos;UE una clausola che impedisce al consumatore di andare in giudizio di solito non è vincolante.</translation>
    </message>
    <message>
        <source>1(q)</source>
        <extracomment>categories.toml</extracomment>
        <translation>punto 1, lett. q)</translation>
    </message>
    <message>
        <source>Content removal</source>
        <extracomment>categories.toml</extracomment>
        <translation>Rimozione di contenuti</translation>
    </message>
    <message>
        <source>They can delete what you upload or buy</source>
        <extracomment>categories.toml</extracomment>
        <translation>Possono eliminare ciò che carichi o acquisti</translation>
    </message>
    <message>
        <source>The company can remove or alter your posts, files or purchases. You may get no warning, no reason and no chance to take a copy.</source>
        <extracomment>categories.toml</extracomment>
        <translation>L&apos;azienda può rimuovere o modificare i tuoi post, file o acquisti. Potresti non ricevere né avviso, né motivazione, né la possibilità di farne una copia.</translation>
    </message>
    <message>
        <source>Keep backups somewhere else. If something is removed, ask in writing for the reason and how to appeal.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Tieni delle copie altrove. Se qualcosa viene rimosso, chiedi per iscritto il motivo e come fare reclamo.</translation>
    </message>
    <message>
        <source>Directive 93/13/EEC</source>
        <extracomment>categories.toml</extracomment>
        <translation>Direttiva 93/13/CEE</translation>
    </message>
    <message>
        <source>Article 3(1)</source>
        <extracomment>categories.toml</extracomment>
        <translation>art. 3, par. 1</translation>
    </message>
    <message>
        <source>Jurisdiction</source>
        <extracomment>categories.toml</extracomment>
        <translation>Foro competente</translation>
    </message>
    <message>
        <source>They choose which court hears a dispute</source>
        <extracomment>categories.toml</extracomment>
        <translation>Scelgono quale giudice decide le controversie</translation>
    </message>
    <message>
        <source>The company picks the court for any dispute. If that court is far from your home, bringing a claim or defending one may cost more than it is worth.</source>
        <extracomment>categories.toml</extracomment>
        <translation>L&apos;azienda sceglie il tribunale per ogni controversia. Se è lontano da casa tua, fare causa o difenderti può costare più di quanto valga.</translation>
    </message>
    <message>
        <source>See whether the place named is where you live. A consumer in the EU can normally go to the courts at home, whatever the contract says.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Verifica se il luogo indicato è quello in cui vivi. Un consumatore nell&apos;UE può di norma rivolgersi ai giudici del proprio domicilio, qualunque cosa dica il contratto.</translation>
    </message>
    <message>
        <source>Regulation 1215/2012</source>
        <extracomment>categories.toml</extracomment>
        <translation>Regolamento 1215/2012</translation>
    </message>
    <message>
        <source>Articles 17–19</source>
        <extracomment>categories.toml</extracomment>
        <translation>art. 17–19</translation>
    </message>
    <message>
        <source>Choice of law</source>
        <extracomment>categories.toml</extracomment>
        <translation>Scelta della legge</translation>
    </message>
    <message>
        <source>They choose whose law applies</source>
        <extracomment>categories.toml</extracomment>
        <translation>Scelgono quale legge si applica</translation>
    </message>
    <message>
        <source>The company picks the country or state whose law governs the contract. That law may protect you less than your own, and advice on it is harder to get.</source>
        <extracomment>categories.toml</extracomment>
        <translation>L&apos;azienda sceglie il paese o lo stato la cui legge regola il contratto. Quella legge può tutelarti meno della tua, ed è più difficile trovare chi ti consigli.</translation>
    </message>
    <message>
        <source>See whether the law named is that of your home. A consumer in the EU normally keeps the mandatory protections of their own country either way.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Verifica se la legge indicata è quella del tuo paese. Un consumatore nell&apos;UE di norma conserva comunque le tutele inderogabili del proprio paese.</translation>
    </message>
    <message>
        <source>Regulation 593/2008 (Rome I)</source>
        <extracomment>categories.toml</extracomment>
        <translation>Regolamento 593/2008 (Roma I)</translation>
    </message>
    <message>
        <source>Article 6</source>
        <extracomment>categories.toml</extracomment>
        <translation>art. 6</translation>
    </message>
    <message>
        <source>Contract by using</source>
        <extracomment>categories.toml</extracomment>
        <translation>Accettazione con l&apos;uso</translation>
    </message>
    <message>
        <source>Just using the service counts as agreeing</source>
        <extracomment>categories.toml</extracomment>
        <translation>Basta usare il servizio per accettare</translation>
    </message>
    <message>
        <source>The company treats a visit, a download or continued use as your signature. You can be bound by terms, or by changes to them, that you never saw.</source>
        <extracomment>categories.toml</extracomment>
        <translation>L&apos;azienda considera una visita, un download o l&apos;uso continuato come la tua firma. Possono vincolarti condizioni, o loro modifiche, che non hai mai visto.</translation>
    </message>
    <message>
        <source>Read the terms before you go on. If they are later held against you, ask the company to show when you had a real chance to read them.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Leggi le condizioni prima di proseguire. Se in seguito te le oppongono, chiedi all&apos;azienda di dimostrare quando hai avuto davvero la possibilità di leggerle.</translation>
    </message>
    <message>
        <source>1(i)</source>
        <extracomment>categories.toml</extracomment>
        <translation>punto 1, lett. i)</translation>
    </message>
    <message>
        <source>Privacy included</source>
        <extracomment>categories.toml</extracomment>
        <translation>Consenso privacy incluso</translation>
    </message>
    <message>
        <source>Your consent to data use is bundled in</source>
        <extracomment>categories.toml</extracomment>
        <translation>Il consenso all&apos;uso dei dati è già incluso</translation>
    </message>
    <message>
        <source>Accepting the terms, or only using the service, is taken as consent to what the company does with your personal data. Consent should be a separate, free choice.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Accettare le condizioni, o anche solo usare il servizio, vale come consenso a ciò che l&apos;azienda fa con i tuoi dati personali. Il consenso dovrebbe essere una scelta distinta e libera.</translation>
    </message>
    <message>
        <source>Read the privacy policy too, and switch off optional uses in your account. Under the GDPR you can withdraw consent at any time.</source>
        <extracomment>categories.toml</extracomment>
        <translation>Leggi anche l&apos;informativa sulla privacy e disattiva gli usi facoltativi nel tuo account. In base al GDPR puoi revocare il consenso in qualsiasi momento.</translation>
    </message>
    <message>
        <source>GDPR</source>
        <extracomment>categories.toml</extracomment>
        <translation>GDPR</translation>
    </message>
    <message>
        <source>Article 4(11)</source>
        <extracomment>categories.toml</extracomment>
        <translation>art. 4, punto 11</translation>
    </message>
    <message>
        <source>Article 7</source>
        <extracomment>categories.toml</extracomment>
        <translation>art. 7</translation>
    </message>
    <message>
        <source>Automatic renewal</source>
        <extracomment>notices.toml</extracomment>
        <translation>Rinnovo automatico</translation>
    </message>
    <message>
        <source>It renews by itself until you cancel</source>
        <extracomment>notices.toml</extracomment>
        <translation>Si rinnova da solo finché non disdici</translation>
    </message>
    <message>
        <source>The contract or the payments carry on by themselves. If you miss the date for cancelling, you may owe another whole period.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Il contratto o i pagamenti proseguono da soli. Se manchi la data per disdire, potresti dover pagare un altro periodo intero.</translation>
    </message>
    <message>
        <source>Note the last day for cancelling and how it must be done. Keep proof when you cancel.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Annota l&apos;ultimo giorno utile per disdire e come va fatto. Conserva una prova della disdetta.</translation>
    </message>
    <message>
        <source>1(h)</source>
        <extracomment>notices.toml</extracomment>
        <translation>punto 1, lett. h)</translation>
    </message>
    <message>
        <source>No refunds</source>
        <extracomment>notices.toml</extracomment>
        <translation>Nessun rimborso</translation>
    </message>
    <message>
        <source>You may not get your money back</source>
        <extracomment>notices.toml</extracomment>
        <translation>Potresti non riavere i tuoi soldi</translation>
    </message>
    <message>
        <source>Some payments are final, even if you stop early or never use what you paid for.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Alcuni pagamenti sono definitivi, anche se smetti prima o non usi mai ciò che hai pagato.</translation>
    </message>
    <message>
        <source>Pay for a short period first. In the EU you keep your remedies for a faulty service, and usually have 14 days to withdraw from an online purchase.</source>
        <extracomment>notices.toml</extracomment>
        <translation>All&apos;inizio paga per un periodo breve. Nell&apos;UE conservi i tuoi rimedi per un servizio difettoso e di solito hai 14 giorni per recedere da un acquisto online.</translation>
    </message>
    <message>
        <source>1(d)</source>
        <extracomment>notices.toml</extracomment>
        <translation>punto 1, lett. d)</translation>
    </message>
    <message>
        <source>Directive 2011/83/EU</source>
        <extracomment>notices.toml</extracomment>
        <translation>Direttiva 2011/83/UE</translation>
    </message>
    <message>
        <source>Article 9</source>
        <extracomment>notices.toml</extracomment>
        <translation>art. 9</translation>
    </message>
    <message>
        <source>Cancellation fee</source>
        <extracomment>notices.toml</extracomment>
        <translation>Penale di recesso</translation>
    </message>
    <message>
        <source>Cancelling can cost you money</source>
        <extracomment>notices.toml</extracomment>
        <translation>Disdire può costarti</translation>
    </message>
    <message>
        <source>If you cancel or leave early, you may have to pay a fee or the rest of the agreed period.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Se disdici o recedi in anticipo, potresti dover pagare una penale o il resto del periodo concordato.</translation>
    </message>
    <message>
        <source>Work out what leaving would cost before you sign. In the EU a charge out of all proportion may not bind you.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Prima di firmare calcola quanto costerebbe andartene. Nell&apos;UE un importo sproporzionato potrebbe non vincolarti.</translation>
    </message>
    <message>
        <source>1(e)</source>
        <extracomment>notices.toml</extracomment>
        <translation>punto 1, lett. e)</translation>
    </message>
    <message>
        <source>Class-action waiver</source>
        <extracomment>notices.toml</extracomment>
        <translation>Rinuncia alle azioni collettive</translation>
    </message>
    <message>
        <source>You can&apos;t join others in a claim</source>
        <extracomment>notices.toml</extracomment>
        <translation>Non puoi unirti ad altri in una causa</translation>
    </message>
    <message>
        <source>You must bring any claim alone. A small loss shared by many customers is then rarely worth pursuing.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Devi far valere ogni pretesa per conto tuo. Così raramente conviene agire per una piccola perdita comune a molti clienti.</translation>
    </message>
    <message>
        <source>Look for a way to opt out. In the EU, approved consumer organisations can still bring a claim for a group.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Cerca un modo per rifiutarla. Nell&apos;UE le associazioni dei consumatori legittimate possono comunque agire per un gruppo.</translation>
    </message>
    <message>
        <source>Directive (EU) 2020/1828</source>
        <extracomment>notices.toml</extracomment>
        <translation>Direttiva (UE) 2020/1828</translation>
    </message>
    <message>
        <source>Indemnity</source>
        <extracomment>notices.toml</extracomment>
        <translation>Manleva</translation>
    </message>
    <message>
        <source>You may have to pay their legal costs and losses</source>
        <extracomment>notices.toml</extracomment>
        <translation>Potresti dover pagare le loro spese legali e perdite</translation>
    </message>
    <message>
        <source>If a claim is made against the company because of you or your account, it can pass the bill to you. There is often no upper limit.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Se qualcuno agisce contro l&apos;azienda a causa tua o del tuo account, questa può girare il conto a te. Spesso non c&apos;è un tetto.</translation>
    </message>
    <message>
        <source>See whether this applies only when you are at fault. Take advice before you pay such a demand.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Verifica se vale solo quando la colpa è tua. Chiedi consiglio prima di pagare una richiesta del genere.</translation>
    </message>
    <message>
        <source>Broad licence to your content</source>
        <extracomment>notices.toml</extracomment>
        <translation>Ampia licenza sui tuoi contenuti</translation>
    </message>
    <message>
        <source>They get wide rights to what you post or send</source>
        <extracomment>notices.toml</extracomment>
        <translation>Ottengono ampi diritti su ciò che pubblichi o invii</translation>
    </message>
    <message>
        <source>The company may use your material without paying you. Such a licence can be worldwide, pass to others or outlast your account.</source>
        <extracomment>notices.toml</extracomment>
        <translation>L&apos;azienda può usare il tuo materiale senza pagarti. Una licenza simile può valere in tutto il mondo, passare ad altri o durare più del tuo account.</translation>
    </message>
    <message>
        <source>See whether it is limited to running the service and ends when you delete the material. Don&apos;t upload work that you want to keep control of.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Verifica se è limitata al funzionamento del servizio e se finisce quando elimini il materiale. Non caricare opere di cui vuoi mantenere il controllo.</translation>
    </message>
    <message>
        <source>Shortened time to claim</source>
        <extracomment>notices.toml</extracomment>
        <translation>Termine ridotto per agire</translation>
    </message>
    <message>
        <source>You have little time to bring a claim</source>
        <extracomment>notices.toml</extracomment>
        <translation>Hai poco tempo per far valere i tuoi diritti</translation>
    </message>
    <message>
        <source>The contract sets its own deadline for a claim, which may be much shorter than the law&apos;s. After it the company will say that you are too late.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Il contratto fissa un proprio termine per agire, che può essere molto più breve di quello di legge. Dopo, l&apos;azienda dirà che è troppo tardi.</translation>
    </message>
    <message>
        <source>Complain in writing as soon as something goes wrong. If the deadline has passed, ask an adviser whether it binds you.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Fai reclamo per iscritto appena qualcosa va storto. Se il termine è scaduto, chiedi a un consulente se ti vincola.</translation>
    </message>
    <message>
        <source>Sale of personal data</source>
        <extracomment>notices.toml</extracomment>
        <translation>Vendita di dati personali</translation>
    </message>
    <message>
        <source>Your personal data may be sold</source>
        <extracomment>notices.toml</extracomment>
        <translation>I tuoi dati personali possono essere venduti</translation>
    </message>
    <message>
        <source>The company may sell or rent information about you. The buyer may use it in ways that you did not expect.</source>
        <extracomment>notices.toml</extracomment>
        <translation>L&apos;azienda può vendere o cedere in uso informazioni su di te. Chi le compra può usarle in modi che non ti aspetti.</translation>
    </message>
    <message>
        <source>Look for a way to opt out. Under the GDPR you can ask who received your data, and object to its use for marketing.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Cerca un modo per rifiutare. In base al GDPR puoi chiedere chi ha ricevuto i tuoi dati e opporti al loro uso per il marketing.</translation>
    </message>
    <message>
        <source>Article 21</source>
        <extracomment>notices.toml</extracomment>
        <translation>art. 21</translation>
    </message>
    <message>
        <source>AI training</source>
        <extracomment>notices.toml</extracomment>
        <translation>Addestramento dell&apos;IA</translation>
    </message>
    <message>
        <source>Your content may be used to train AI</source>
        <extracomment>notices.toml</extracomment>
        <translation>I tuoi contenuti possono servire ad addestrare l&apos;IA</translation>
    </message>
    <message>
        <source>What you write, upload or do may be used to build machine-learning models. It can hardly be taken out of a model afterwards.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Ciò che scrivi, carichi o fai può essere usato per costruire modelli di apprendimento automatico. In seguito è quasi impossibile toglierlo da un modello.</translation>
    </message>
    <message>
        <source>Look for a setting that turns this off, and keep confidential material out of the service.</source>
        <extracomment>notices.toml</extracomment>
        <translation>Cerca un&apos;impostazione che lo disattivi e tieni il materiale riservato fuori dal servizio.</translation>
    </message>
    <message>
        <source>Even for gross negligence or deliberate harm</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Anche per colpa grave o dolo</translation>
    </message>
    <message>
        <source>Even for injury or death</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Anche per lesioni o morte</translation>
    </message>
    <message>
        <source>Even when they were careless</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Anche se sono stati negligenti</translation>
    </message>
    <message>
        <source>Compensation is capped</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Il risarcimento ha un tetto</translation>
    </message>
    <message>
        <source>They decide what your only remedy is</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Decidono loro qual è il tuo unico rimedio</translation>
    </message>
    <message>
        <source>Nothing for indirect or knock-on losses</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nulla per i danni indiretti o conseguenti</translation>
    </message>
    <message>
        <source>Nothing for lost income, business or reputation</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nulla per la perdita di guadagni, affari o reputazione</translation>
    </message>
    <message>
        <source>Nothing if your data is lost or damaged</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nulla se i tuoi dati vanno persi o danneggiati</translation>
    </message>
    <message>
        <source>Nothing for break-ins, misuse or viruses</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nulla per intrusioni, abusi o virus</translation>
    </message>
    <message>
        <source>Nothing if the service fails, changes or stops</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nulla se il servizio si guasta, cambia o cessa</translation>
    </message>
    <message>
        <source>Nothing for events that they say they can&apos;t control</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nulla per eventi che dicono di non poter controllare</translation>
    </message>
    <message>
        <source>Nothing for what other companies or users do</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nulla per ciò che fanno altre aziende o altri utenti</translation>
    </message>
    <message>
        <source>Nothing for wrong or harmful content</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nulla per contenuti errati o dannosi</translation>
    </message>
    <message>
        <source>Nothing if your belongings are damaged or stolen</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nulla se i tuoi beni vengono danneggiati o rubati</translation>
    </message>
    <message>
        <source>Even if they knew that it could happen</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Anche se sapevano che poteva succedere</translation>
    </message>
    <message>
        <source>Whatever the legal ground of your claim</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Qualunque sia il fondamento giuridico della tua pretesa</translation>
    </message>
    <message>
        <source>As far as the law lets them, without saying how far that is</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Fin dove la legge lo consente, senza dire fin dove</translation>
    </message>
    <message>
        <source>Nothing for harm that comes from using the service</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Nulla per i danni derivanti dall&apos;uso del servizio</translation>
    </message>
    <message>
        <source>The loss is left with you</source>
        <extracomment>reasons.toml</extracomment>
        <translation>La perdita resta a te</translation>
    </message>
    <message>
        <source>Without telling you first</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Senza avvisarti prima</translation>
    </message>
    <message>
        <source>For any reason</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Per qualsiasi motivo</translation>
    </message>
    <message>
        <source>They alone are the judge</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Decidono soltanto loro</translation>
    </message>
    <message>
        <source>At any time</source>
        <extracomment>reasons.toml</extracomment>
        <translation>In qualsiasi momento</translation>
    </message>
    <message>
        <source>If they find that you broke a rule</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Se ritengono che tu abbia violato una regola</translation>
    </message>
    <message>
        <source>If they see fraud, abuse or something unlawful</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Se ravvisano frode, abuso o qualcosa di illecito</translation>
    </message>
    <message>
        <source>Their suspicion is enough</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Basta un loro sospetto</translation>
    </message>
    <message>
        <source>If they find that you infringed someone&apos;s rights</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Se ritengono che tu abbia leso diritti altrui</translation>
    </message>
    <message>
        <source>If details that you gave are wrong</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Se i dati che hai fornito sono errati</translation>
    </message>
    <message>
        <source>If you don&apos;t use it for a while</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Se non lo usi per un po&apos;</translation>
    </message>
    <message>
        <source>If a payment is late or fails</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Se un pagamento è in ritardo o non va a buon fine</translation>
    </message>
    <message>
        <source>They can close the service, or part of it</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Possono chiudere il servizio, in tutto o in parte</translation>
    </message>
    <message>
        <source>If they see a risk to themselves or others</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Se vedono un rischio per sé o per altri</translation>
    </message>
    <message>
        <source>You may lose what you paid</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Puoi perdere ciò che hai pagato</translation>
    </message>
    <message>
        <source>It doesn&apos;t need your agreement</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Non serve il tuo accordo</translation>
    </message>
    <message>
        <source>Whenever they choose</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Quando vogliono</translation>
    </message>
    <message>
        <source>They need no good reason</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Non serve un valido motivo</translation>
    </message>
    <message>
        <source>Putting the change online can count as telling you</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Pubblicare la modifica online può valere come avviso</translation>
    </message>
    <message>
        <source>It is up to you to look for changes</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Tocca a te controllare se ci sono modifiche</translation>
    </message>
    <message>
        <source>Including what you pay</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Compreso ciò che paghi</translation>
    </message>
    <message>
        <source>Parts of the service can be altered or dropped</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Parti del servizio possono essere cambiate o tolte</translation>
    </message>
    <message>
        <source>The change can apply at once</source>
        <extracomment>reasons.toml</extracomment>
        <translation>La modifica può valere da subito</translation>
    </message>
    <message>
        <source>An arbitrator decides in place of a judge</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Decide un arbitro al posto di un giudice</translation>
    </message>
    <message>
        <source>It binds you unless you opt out</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Ti vincola, a meno che tu non rifiuti</translation>
    </message>
    <message>
        <source>Only some kinds of claim may still go to court</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Solo alcune pretese possono ancora andare in tribunale</translation>
    </message>
    <message>
        <source>Under a private body&apos;s rules</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Secondo le regole di un ente privato</translation>
    </message>
    <message>
        <source>At a place that the contract fixes</source>
        <extracomment>reasons.toml</extracomment>
        <translation>In un luogo fissato dal contratto</translation>
    </message>
    <message>
        <source>You must claim alone, not with others</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Devi agire per conto tuo, non con altri</translation>
    </message>
    <message>
        <source>You give up a trial in court</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Rinunci a un processo in tribunale</translation>
    </message>
    <message>
        <source>A dispute can be sent to a private forum</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Una controversia può essere rimessa a una sede privata</translation>
    </message>
    <message>
        <source>If they find that it breaks a rule</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Se ritengono che violi una regola</translation>
    </message>
    <message>
        <source>If they find it objectionable or harmful</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Se lo ritengono sconveniente o dannoso</translation>
    </message>
    <message>
        <source>If they think that it is unlawful</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Se pensano che sia illecito</translation>
    </message>
    <message>
        <source>If it is said to infringe someone&apos;s rights</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Se si sostiene che leda diritti altrui</translation>
    </message>
    <message>
        <source>When your account is closed or left unused</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Quando il tuo account viene chiuso o resta inutilizzato</translation>
    </message>
    <message>
        <source>You may not get it back</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Potresti non riaverlo</translation>
    </message>
    <message>
        <source>Other courts are ruled out</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Gli altri fori sono esclusi</translation>
    </message>
    <message>
        <source>Where the company is based</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Dove ha sede l&apos;azienda</translation>
    </message>
    <message>
        <source>You give up objecting to that court</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Rinunci a contestare quel foro</translation>
    </message>
    <message>
        <source>It is worded to cover any dispute</source>
        <extracomment>reasons.toml</extracomment>
        <translation>È scritta per coprire ogni controversia</translation>
    </message>
    <message>
        <source>The court is fixed before any dispute arises</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Il foro è fissato prima che nasca una controversia</translation>
    </message>
    <message>
        <source>Wherever you live</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Ovunque tu viva</translation>
    </message>
    <message>
        <source>Rules that could point to your own law are set aside</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Sono escluse le norme che potrebbero rinviare alla tua legge</translation>
    </message>
    <message>
        <source>For disputes as well as the contract itself</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Per le controversie oltre che per il contratto stesso</translation>
    </message>
    <message>
        <source>The company names the law, not you</source>
        <extracomment>reasons.toml</extracomment>
        <translation>La legge la indica l&apos;azienda, non tu</translation>
    </message>
    <message>
        <source>Carrying on after a change counts as accepting it</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Continuare dopo una modifica vale come accettazione</translation>
    </message>
    <message>
        <source>No signature or click is needed</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Non serve una firma né un clic</translation>
    </message>
    <message>
        <source>Downloading or installing is enough</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Basta scaricare o installare</translation>
    </message>
    <message>
        <source>It binds you to other documents too</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Ti vincola anche ad altri documenti</translation>
    </message>
    <message>
        <source>Your agreement is assumed from what you do</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Il tuo accordo è dedotto da ciò che fai</translation>
    </message>
    <message>
        <source>Using the service counts as consent</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Usare il servizio vale come consenso</translation>
    </message>
    <message>
        <source>The privacy policy is made part of the contract</source>
        <extracomment>reasons.toml</extracomment>
        <translation>L&apos;informativa sulla privacy diventa parte del contratto</translation>
    </message>
    <message>
        <source>It covers passing your data on</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Comprende la comunicazione dei tuoi dati ad altri</translation>
    </message>
    <message>
        <source>It covers advertising or marketing</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Comprende pubblicità o marketing</translation>
    </message>
    <message>
        <source>This clause gives you no separate choice</source>
        <extracomment>reasons.toml</extracomment>
        <translation>Questa clausola non ti lascia una scelta distinta</translation>
    </message>
    <message>
        <source>Targeted advertising</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Pubblicità mirata</translation>
    </message>
    <message>
        <source>Is your data used to aim advertising at you?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>I tuoi dati sono usati per mostrarti pubblicità mirata?</translation>
    </message>
    <message>
        <source>Yes, and no way to refuse is offered</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sì, e non è offerto alcun modo per rifiutare</translation>
    </message>
    <message>
        <source>Yes, unless you turn it off</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sì, a meno che tu non lo disattivi</translation>
    </message>
    <message>
        <source>Only if you agree first</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Solo se prima acconsenti</translation>
    </message>
    <message>
        <source>No targeted advertising is described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Non è descritta pubblicità mirata</translation>
    </message>
    <message>
        <source>Sharing with others</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Condivisione con altri</translation>
    </message>
    <message>
        <source>Do other companies get your personal data?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Altre aziende ricevono i tuoi dati personali?</translation>
    </message>
    <message>
        <source>Yes, unnamed companies, and not only those needed to run the service</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sì, aziende non nominate, e non solo quelle necessarie al servizio</translation>
    </message>
    <message>
        <source>Yes, named companies, some of which the service could do without</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sì, aziende nominate, di alcune delle quali il servizio potrebbe fare a meno</translation>
    </message>
    <message>
        <source>Only suppliers that the service needs, not all of them named</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Solo fornitori necessari al servizio, non tutti nominati</translation>
    </message>
    <message>
        <source>Only suppliers that the service needs, each of them named</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Solo fornitori necessari al servizio, tutti nominati</translation>
    </message>
    <message>
        <source>No sharing with other companies is described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Non è descritta alcuna condivisione con altre aziende</translation>
    </message>
    <message>
        <source>Data from elsewhere</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Dati da altre fonti</translation>
    </message>
    <message>
        <source>Does the company get data about you from other sources?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>L&apos;azienda ottiene dati su di te da altre fonti?</translation>
    </message>
    <message>
        <source>Yes, it gathers data about you from others</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sì, raccoglie dati su di te da altri</translation>
    </message>
    <message>
        <source>Only what the service needs, such as an identity check</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Solo ciò che serve al servizio, come una verifica d&apos;identità</translation>
    </message>
    <message>
        <source>No other sources are described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Non sono descritte altre fonti</translation>
    </message>
    <message>
        <source>Your say over extra uses</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>La tua scelta sugli altri usi</translation>
    </message>
    <message>
        <source>Can you refuse uses of your data that the service doesn&apos;t need?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Puoi rifiutare gli usi dei tuoi dati che non servono al servizio?</translation>
    </message>
    <message>
        <source>No choice is offered</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Non è offerta alcuna scelta</translation>
    </message>
    <message>
        <source>You can turn off some of them</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Puoi disattivarne alcuni</translation>
    </message>
    <message>
        <source>You can turn off all of them</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Puoi disattivarli tutti</translation>
    </message>
    <message>
        <source>They happen only if you agree first</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Avvengono solo se prima acconsenti</translation>
    </message>
    <message>
        <source>No such uses are described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Non sono descritti usi del genere</translation>
    </message>
    <message>
        <source>What is collected</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Che cosa si raccoglie</translation>
    </message>
    <message>
        <source>Are you told which data about you is collected?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ti dicono quali dati su di te vengono raccolti?</translation>
    </message>
    <message>
        <source>You are not told</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Non te lo dicono</translation>
    </message>
    <message>
        <source>Only in vague words</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Solo in termini vaghi</translation>
    </message>
    <message>
        <source>The kinds of data are given, with examples</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sono indicati i tipi di dati, con esempi</translation>
    </message>
    <message>
        <source>Every item is listed</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>È elencato ogni dato</translation>
    </message>
    <message>
        <source>It says that it collects none</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Dice di non raccoglierne</translation>
    </message>
    <message>
        <source>Why it is collected</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Perché si raccoglie</translation>
    </message>
    <message>
        <source>Are you told what your data is collected for?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ti dicono per quali finalità sono raccolti i tuoi dati?</translation>
    </message>
    <message>
        <source>No purposes are given</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Non sono indicate finalità</translation>
    </message>
    <message>
        <source>The purposes are vague</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Le finalità sono vaghe</translation>
    </message>
    <message>
        <source>Most purposes are explained</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>La maggior parte delle finalità è spiegata</translation>
    </message>
    <message>
        <source>The purposes are explained</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Le finalità sono spiegate</translation>
    </message>
    <message>
        <source>Data leaks</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Fughe di dati</translation>
    </message>
    <message>
        <source>Will you be told if your data is leaked or stolen?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ti avviseranno se i tuoi dati vengono divulgati o rubati?</translation>
    </message>
    <message>
        <source>It makes no promise to tell you</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Non promette di avvisarti</translation>
    </message>
    <message>
        <source>Yes, but it sets no deadline</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sì, ma non fissa un termine</translation>
    </message>
    <message>
        <source>Yes, within three days</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sì, entro tre giorni</translation>
    </message>
    <message>
        <source>It holds too little data to reach you</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ha troppo pochi dati per contattarti</translation>
    </message>
    <message>
        <source>Deleting your data</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Cancellazione dei dati</translation>
    </message>
    <message>
        <source>Can you have your data erased for good?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Puoi far cancellare i tuoi dati per sempre?</translation>
    </message>
    <message>
        <source>No way to erase it is offered</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Non è offerto alcun modo per cancellarli</translation>
    </message>
    <message>
        <source>Yes, if you write and ask</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sì, se lo chiedi per iscritto</translation>
    </message>
    <message>
        <source>Yes, you can do it yourself</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sì, puoi farlo tu</translation>
    </message>
    <message>
        <source>It says that it holds none</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Dice di non conservarne</translation>
    </message>
    <message>
        <source>Police and authorities</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Polizia e autorità</translation>
    </message>
    <message>
        <source>When can the police or other authorities get your data?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Quando la polizia o altre autorità possono ottenere i tuoi dati?</translation>
    </message>
    <message>
        <source>The policy doesn&apos;t say</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>L&apos;informativa non lo dice</translation>
    </message>
    <message>
        <source>Whenever the company finds a request reasonable</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ogni volta che l&apos;azienda ritiene ragionevole una richiesta</translation>
    </message>
    <message>
        <source>Only when a binding legal order compels it</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Solo quando lo impone un ordine legale vincolante</translation>
    </message>
    <message>
        <source>It holds nothing to hand over</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Non ha nulla da consegnare</translation>
    </message>
    <message>
        <source>Never, as the law where it is based can&apos;t compel it</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Mai, perché la legge del luogo in cui ha sede non può imporlo</translation>
    </message>
    <message>
        <source>Notice of changes</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Avviso delle modifiche</translation>
    </message>
    <message>
        <source>Will you be told of important changes to the policy?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ti avviseranno delle modifiche importanti all&apos;informativa?</translation>
    </message>
    <message>
        <source>Yes, it promises to tell you</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sì, promette di avvisarti</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Versioni precedenti</translation>
    </message>
    <message>
        <source>Can you see how the policy has changed over time?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Puoi vedere come l&apos;informativa è cambiata nel tempo?</translation>
    </message>
    <message>
        <source>It gives no date and no earlier versions</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Non riporta né una data né versioni precedenti</translation>
    </message>
    <message>
        <source>It gives only the date of this version</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Riporta solo la data di questa versione</translation>
    </message>
    <message>
        <source>Earlier versions or a list of changes can be seen</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Si possono vedere le versioni precedenti o un elenco delle modifiche</translation>
    </message>
    <message>
        <source>Security</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sicurezza</translation>
    </message>
    <message>
        <source>Are you told how your data is kept safe?</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Ti dicono come vengono protetti i tuoi dati?</translation>
    </message>
    <message>
        <source>No safeguards are described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Non sono descritte misure di sicurezza</translation>
    </message>
    <message>
        <source>Only in general words</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Solo in termini generali</translation>
    </message>
    <message>
        <source>Specific safeguards are described</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Sono descritte misure di sicurezza specifiche</translation>
    </message>
    <message>
        <source>Safeguards are described, and the company reviews them</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Le misure sono descritte e l&apos;azienda le verifica</translation>
    </message>
    <message>
        <source>Safeguards are described, and outsiders review them</source>
        <extracomment>privacy/questions.toml</extracomment>
        <translation>Le misure sono descritte e le verificano soggetti esterni</translation>
    </message>
    <message>
        <source>Parties and scope</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Parti e ambito</translation>
    </message>
    <message>
        <source>Who the controller is</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Chi è il titolare</translation>
    </message>
    <message>
        <source>The agreement says who the controller is and how to reach them.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>L&apos;accordo dice chi è il titolare del trattamento e come contattarlo.</translation>
    </message>
    <message>
        <source>Add the controller&apos;s legal name, its address and a contact.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere la denominazione del titolare, il suo indirizzo e un contatto.</translation>
    </message>
    <message>
        <source>Who the processor is</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Chi è il responsabile</translation>
    </message>
    <message>
        <source>The agreement says who the processor is and how to reach them.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>L&apos;accordo dice chi è il responsabile del trattamento e come contattarlo.</translation>
    </message>
    <message>
        <source>Add the processor&apos;s legal name, its address and a contact for data protection.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere la denominazione del responsabile, il suo indirizzo e un contatto per la protezione dei dati.</translation>
    </message>
    <message>
        <source>How long the processing lasts</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Quanto dura il trattamento</translation>
    </message>
    <message>
        <source>The agreement says for how long the data will be processed.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>L&apos;accordo dice per quanto tempo saranno trattati i dati.</translation>
    </message>
    <message>
        <source>Article 28(3)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28, par. 3</translation>
    </message>
    <message>
        <source>Add when the processing begins and when it ends.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere quando il trattamento inizia e quando finisce.</translation>
    </message>
    <message>
        <source>What is done with the data, and why</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Che cosa si fa con i dati, e perché</translation>
    </message>
    <message>
        <source>The agreement describes what kind of processing takes place and what it is for.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>L&apos;accordo descrive la natura e la finalità del trattamento.</translation>
    </message>
    <message>
        <source>Add the subject of the processing, what is done with the data, and for which purposes.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere l&apos;oggetto del trattamento, che cosa si fa con i dati e per quali finalità.</translation>
    </message>
    <message>
        <source>Which personal data</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Quali dati personali</translation>
    </message>
    <message>
        <source>The agreement lists the kinds of personal data that are processed.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>L&apos;accordo elenca i tipi di dati personali trattati.</translation>
    </message>
    <message>
        <source>Add a list of the kinds of data, naming any sensitive ones.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere un elenco dei tipi di dati, indicando quelli sensibili.</translation>
    </message>
    <message>
        <source>Whose personal data</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Di chi sono i dati personali</translation>
    </message>
    <message>
        <source>The agreement lists the groups of people whom the data is about.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>L&apos;accordo elenca le categorie di interessati.</translation>
    </message>
    <message>
        <source>Add a list of the groups of people concerned, such as staff or customers.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere un elenco delle categorie di interessati, come personale o clienti.</translation>
    </message>
    <message>
        <source>Specific security measures</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Misure di sicurezza specifiche</translation>
    </message>
    <message>
        <source>The agreement names specific safeguards, such as encryption, pseudonyms, access control, resilient systems, recovery after an incident or regular tests.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>L&apos;accordo indica misure specifiche, come cifratura, pseudonimizzazione, controllo degli accessi, sistemi resilienti, ripristino dopo un incidente o test regolari.</translation>
    </message>
    <message>
        <source>Article 32(1)(a)–(d)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 32, par. 1, lett. a)–d)</translation>
    </message>
    <message>
        <source>Add an annex of the safeguards in use, covering encryption, access, recovery and testing.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere un allegato con le misure adottate per cifratura, accessi, ripristino e test.</translation>
    </message>
    <message>
        <source>Data breaches</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Violazioni dei dati</translation>
    </message>
    <message>
        <source>What a breach notice contains</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Che cosa contiene la notifica di una violazione</translation>
    </message>
    <message>
        <source>A breach notice describes what happened, whom to contact, the likely consequences and what is being done about it.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>La notifica di una violazione descrive l&apos;accaduto, chi contattare, le probabili conseguenze e che cosa si sta facendo.</translation>
    </message>
    <message>
        <source>Article 33(3)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 33, par. 3</translation>
    </message>
    <message>
        <source>Add that a breach notice states what happened and to how many, a contact, the likely consequences and the steps taken.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che la notifica indica che cosa è accaduto e a quante persone, un contatto, le probabili conseguenze e le misure adottate.</translation>
    </message>
    <message>
        <source>Impact assessments</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Valutazioni d&apos;impatto</translation>
    </message>
    <message>
        <source>What an impact assessment contains</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Che cosa contiene una valutazione d&apos;impatto</translation>
    </message>
    <message>
        <source>An impact assessment describes the processing and its purposes, weighs its necessity, proportionality and risks, and names the measures against them.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Una valutazione d&apos;impatto descrive il trattamento e le sue finalità, ne valuta necessità, proporzionalità e rischi e indica le misure per affrontarli.</translation>
    </message>
    <message>
        <source>Article 35(7)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 35, par. 7</translation>
    </message>
    <message>
        <source>Add what an impact assessment must cover, if the agreement provides for one.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che cosa deve coprire una valutazione d&apos;impatto, se l&apos;accordo la prevede.</translation>
    </message>
    <message>
        <source>Sub-processors</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Sub-responsabili</translation>
    </message>
    <message>
        <source>No sub-processor without permission</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Nessun sub-responsabile senza autorizzazione</translation>
    </message>
    <message>
        <source>The processor uses sub-processors only with the controller&apos;s written permission, given beforehand for each one or in general.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile ricorre a sub-responsabili solo con la previa autorizzazione scritta del titolare, specifica o generale.</translation>
    </message>
    <message>
        <source>Article 28(2)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28, par. 2</translation>
    </message>
    <message>
        <source>Add that any sub-processor needs the controller&apos;s written permission in advance, specific or general.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che per ogni sub-responsabile serve prima l&apos;autorizzazione scritta del titolare, specifica o generale.</translation>
    </message>
    <message>
        <source>Notice of new sub-processors</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Avviso di nuovi sub-responsabili</translation>
    </message>
    <message>
        <source>Under a general permission, the processor tells the controller before it adds or replaces a sub-processor.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Con un&apos;autorizzazione generale, il responsabile informa il titolare prima di aggiungere o sostituire un sub-responsabile.</translation>
    </message>
    <message>
        <source>Add that the processor gives notice before it adds or replaces a sub-processor, and how long before.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile avvisa prima di aggiungere o sostituire un sub-responsabile, e con quanto anticipo.</translation>
    </message>
    <message>
        <source>Instructions and staff</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Istruzioni e personale</translation>
    </message>
    <message>
        <source>Processing only on instructions</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Trattamento solo su istruzione</translation>
    </message>
    <message>
        <source>The processor handles the data only as the controller has instructed in documented form.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile tratta i dati soltanto su istruzione documentata del titolare.</translation>
    </message>
    <message>
        <source>Article 28(3)(a)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28, par. 3, lett. a)</translation>
    </message>
    <message>
        <source>Add that the processor acts only on the controller&apos;s documented instructions.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile agisce soltanto su istruzione documentata del titolare.</translation>
    </message>
    <message>
        <source>The exception for legal duties</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>L&apos;eccezione per gli obblighi di legge</translation>
    </message>
    <message>
        <source>The processor may depart from the instructions only where EU or national law that binds it demands this.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile può discostarsi dalle istruzioni solo se lo richiede il diritto UE o nazionale cui è soggetto.</translation>
    </message>
    <message>
        <source>Add that only a duty under EU or Member State law allows processing outside the instructions.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che solo un obbligo del diritto UE o di uno Stato membro consente un trattamento al di fuori delle istruzioni.</translation>
    </message>
    <message>
        <source>Notice of such a legal duty</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Avviso di tale obbligo di legge</translation>
    </message>
    <message>
        <source>Where the law makes it process the data, the processor tells the controller first, unless that law forbids this for an important public interest.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Se la legge gli impone di trattare i dati, il responsabile informa prima il titolare, salvo che essa lo vieti per rilevanti motivi di interesse pubblico.</translation>
    </message>
    <message>
        <source>Add that the processor tells the controller of such a legal duty beforehand, unless the law forbids it.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile informa prima il titolare di tale obbligo, salvo che la legge lo vieti.</translation>
    </message>
    <message>
        <source>Staff are bound to secrecy</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il personale è tenuto alla riservatezza</translation>
    </message>
    <message>
        <source>Everyone whom the processor lets handle the data is bound to confidentiality, by promise or by statute.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Chiunque il responsabile autorizzi a trattare i dati è tenuto alla riservatezza, per impegno o per legge.</translation>
    </message>
    <message>
        <source>Article 28(3)(b)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28, par. 3, lett. b)</translation>
    </message>
    <message>
        <source>Add that all who handle the data are bound to confidentiality.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che chiunque tratti i dati è tenuto alla riservatezza.</translation>
    </message>
    <message>
        <source>The security that the law requires</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>La sicurezza richiesta dalla legge</translation>
    </message>
    <message>
        <source>The processor takes every security measure that Article 32 calls for.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile adotta ogni misura di sicurezza richiesta dall&apos;articolo 32.</translation>
    </message>
    <message>
        <source>Article 28(3)(c)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28, par. 3, lett. c)</translation>
    </message>
    <message>
        <source>Add that the processor takes every measure that Article 32 GDPR calls for, and list them.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile adotta ogni misura richiesta dall&apos;articolo 32 GDPR, ed elencarle.</translation>
    </message>
    <message>
        <source>Helping the controller</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Assistenza al titolare</translation>
    </message>
    <message>
        <source>Help with people&apos;s requests</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Assistenza per le richieste degli interessati</translation>
    </message>
    <message>
        <source>The processor helps the controller to answer people who use their rights, such as access or erasure.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile assiste il titolare nel rispondere a chi esercita i propri diritti, come l&apos;accesso o la cancellazione.</translation>
    </message>
    <message>
        <source>Article 28(3)(e)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28, par. 3, lett. e)</translation>
    </message>
    <message>
        <source>Add that the processor helps to answer people who ask for access, correction, erasure or another right.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile aiuta a rispondere a chi chiede l&apos;accesso, la rettifica, la cancellazione o esercita un altro diritto.</translation>
    </message>
    <message>
        <source>Help with security</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Assistenza per la sicurezza</translation>
    </message>
    <message>
        <source>The processor helps the controller to meet the controller&apos;s own duty to keep the processing secure.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile assiste il titolare nell&apos;adempiere il proprio obbligo di garantire la sicurezza del trattamento.</translation>
    </message>
    <message>
        <source>Article 28(3)(f)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28, par. 3, lett. f)</translation>
    </message>
    <message>
        <source>Article 32</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 32</translation>
    </message>
    <message>
        <source>Add that the processor helps the controller to meet its security duties under Article 32 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile assiste il titolare negli obblighi di sicurezza di cui all&apos;articolo 32 GDPR.</translation>
    </message>
    <message>
        <source>Help with consulting the authority</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Assistenza nel consultare l&apos;autorità</translation>
    </message>
    <message>
        <source>The processor helps the controller to consult the supervisory authority before high-risk processing begins.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile assiste il titolare nel consultare l&apos;autorità di controllo prima che inizi un trattamento ad alto rischio.</translation>
    </message>
    <message>
        <source>Article 36</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 36</translation>
    </message>
    <message>
        <source>Add that the processor helps with any prior consultation under Article 36 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile presta assistenza in ogni consultazione preventiva di cui all&apos;articolo 36 GDPR.</translation>
    </message>
    <message>
        <source>Help with reporting a breach to the authority</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Assistenza nel notificare una violazione all&apos;autorità</translation>
    </message>
    <message>
        <source>The processor helps the controller to report a data breach to the supervisory authority.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile assiste il titolare nel notificare una violazione dei dati all&apos;autorità di controllo.</translation>
    </message>
    <message>
        <source>Article 33</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 33</translation>
    </message>
    <message>
        <source>Add that the processor helps to report a breach to the authority under Article 33 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile aiuta a notificare una violazione all&apos;autorità ai sensi dell&apos;articolo 33 GDPR.</translation>
    </message>
    <message>
        <source>Help with telling people of a breach</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Assistenza nel comunicare una violazione agli interessati</translation>
    </message>
    <message>
        <source>The processor helps the controller to tell the people affected about a data breach.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile assiste il titolare nel comunicare una violazione dei dati agli interessati.</translation>
    </message>
    <message>
        <source>Article 34</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 34</translation>
    </message>
    <message>
        <source>Add that the processor helps to tell the people affected by a breach, under Article 34 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile aiuta a comunicare una violazione agli interessati ai sensi dell&apos;articolo 34 GDPR.</translation>
    </message>
    <message>
        <source>Help with impact assessments</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Assistenza nelle valutazioni d&apos;impatto</translation>
    </message>
    <message>
        <source>The processor helps the controller with data protection impact assessments.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile assiste il titolare nelle valutazioni d&apos;impatto sulla protezione dei dati.</translation>
    </message>
    <message>
        <source>Article 35</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 35</translation>
    </message>
    <message>
        <source>Add that the processor helps with impact assessments under Article 35 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile presta assistenza nelle valutazioni d&apos;impatto di cui all&apos;articolo 35 GDPR.</translation>
    </message>
    <message>
        <source>Audits and deletion</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Verifiche e cancellazione</translation>
    </message>
    <message>
        <source>Deletion or return at the end</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Cancellazione o restituzione alla fine</translation>
    </message>
    <message>
        <source>When the service ends, the processor deletes or hands back all the data, as the controller chooses, and keeps no copy unless the law demands it.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Al termine del servizio il responsabile cancella o restituisce tutti i dati, a scelta del titolare, e non ne tiene copie, salvo che la legge lo imponga.</translation>
    </message>
    <message>
        <source>Article 28(3)(g)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28, par. 3, lett. g)</translation>
    </message>
    <message>
        <source>Add that at the end the processor deletes or returns all data, as the controller chooses, and deletes its copies.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che alla fine il responsabile cancella o restituisce tutti i dati, a scelta del titolare, e cancella le proprie copie.</translation>
    </message>
    <message>
        <source>Warning of an unlawful instruction</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Avviso di un&apos;istruzione illecita</translation>
    </message>
    <message>
        <source>The processor tells the controller at once if it thinks that an instruction breaks data protection law.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile informa subito il titolare se ritiene che un&apos;istruzione violi la normativa sulla protezione dei dati.</translation>
    </message>
    <message>
        <source>GDPR, Article 28(3)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>GDPR, art. 28, par. 3</translation>
    </message>
    <message>
        <source>second subparagraph</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>secondo comma</translation>
    </message>
    <message>
        <source>Add that the processor warns the controller at once of an instruction that it thinks unlawful.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile avvisa subito il titolare di un&apos;istruzione che ritiene illecita.</translation>
    </message>
    <message>
        <source>Proof of compliance</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Prova della conformità</translation>
    </message>
    <message>
        <source>The processor gives the controller all the information needed to show that Article 28 is being kept.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile dà al titolare tutte le informazioni che servono a dimostrare il rispetto dell&apos;articolo 28.</translation>
    </message>
    <message>
        <source>Article 28(3)(h)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28, par. 3, lett. h)</translation>
    </message>
    <message>
        <source>Add that the processor supplies all the information needed to prove compliance with Article 28 GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile fornisce tutte le informazioni che servono a provare il rispetto dell&apos;articolo 28 GDPR.</translation>
    </message>
    <message>
        <source>Audits and inspections</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Verifiche e ispezioni</translation>
    </message>
    <message>
        <source>The processor permits and supports audits and inspections by the controller or its chosen auditor.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile consente e agevola verifiche e ispezioni del titolare o di un revisore da lui scelto.</translation>
    </message>
    <message>
        <source>Add a right for the controller or its auditor to audit and inspect, with the processor&apos;s support.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere il diritto del titolare o del suo revisore a svolgere verifiche e ispezioni, con il supporto del responsabile.</translation>
    </message>
    <message>
        <source>The same duties for sub-processors</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Gli stessi obblighi per i sub-responsabili</translation>
    </message>
    <message>
        <source>The processor binds each sub-processor, by contract or another legal act, to the same data protection duties that it has itself.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile vincola ogni sub-responsabile, con un contratto o un altro atto giuridico, ai suoi stessi obblighi di protezione dei dati.</translation>
    </message>
    <message>
        <source>Article 28(4)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28, par. 4</translation>
    </message>
    <message>
        <source>Article 28(3)(d)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28, par. 3, lett. d)</translation>
    </message>
    <message>
        <source>Add that each sub-processor is bound by contract to the same data protection duties.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che ogni sub-responsabile è vincolato per contratto agli stessi obblighi di protezione dei dati.</translation>
    </message>
    <message>
        <source>Liability for sub-processors</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Responsabilità per i sub-responsabili</translation>
    </message>
    <message>
        <source>The processor stays fully answerable to the controller for what its sub-processors do or fail to do.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile risponde pienamente al titolare di ciò che i suoi sub-responsabili fanno od omettono.</translation>
    </message>
    <message>
        <source>Add that the processor stays fully liable for its sub-processors.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile continua a rispondere pienamente dei suoi sub-responsabili.</translation>
    </message>
    <message>
        <source>Security that fits the risks</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Sicurezza adeguata ai rischi</translation>
    </message>
    <message>
        <source>The level of security is set with regard to the risk that data is destroyed, lost, altered, disclosed or accessed by accident or unlawfully.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il livello di sicurezza tiene conto del rischio che i dati siano distrutti, persi, modificati, divulgati o consultati in modo accidentale o illecito.</translation>
    </message>
    <message>
        <source>Article 32(2)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 32, par. 2</translation>
    </message>
    <message>
        <source>Add that security is set by the risks of destruction, loss, alteration and unauthorised disclosure or access.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che la sicurezza è commisurata ai rischi di distruzione, perdita, modifica e divulgazione o accesso non autorizzati.</translation>
    </message>
    <message>
        <source>No transfer abroad without instructions</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Nessun trasferimento all&apos;estero senza istruzioni</translation>
    </message>
    <message>
        <source>The processor sends data to third countries or international organisations only as the controller has instructed or permitted.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile invia dati a paesi terzi o a organizzazioni internazionali solo su istruzione o con il permesso del titolare.</translation>
    </message>
    <message>
        <source>Article 44</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 44</translation>
    </message>
    <message>
        <source>Add that data leaves the EEA only on the controller&apos;s documented instructions, with lawful safeguards.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che i dati lasciano il SEE solo su istruzione documentata del titolare, con le garanzie di legge.</translation>
    </message>
    <message>
        <source>Codes of conduct and certification</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Codici di condotta e certificazione</translation>
    </message>
    <message>
        <source>The processor may cite a certification or code of conduct, if approved, as one element of proof of its guarantees.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile può citare una certificazione o un codice di condotta, se approvati, come un elemento di prova delle sue garanzie.</translation>
    </message>
    <message>
        <source>Article 28(5)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 28, par. 5</translation>
    </message>
    <message>
        <source>Ask which approved codes of conduct or certifications the processor holds.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Chiedere a quali codici di condotta o certificazioni approvati aderisce il responsabile.</translation>
    </message>
    <message>
        <source>Security that fits the risk to people</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Sicurezza adeguata al rischio per le persone</translation>
    </message>
    <message>
        <source>The processor&apos;s technical and organisational measures match how likely and how grave the risk to people&apos;s rights is.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Le misure tecniche e organizzative del responsabile sono adeguate alla probabilità e alla gravità del rischio per i diritti delle persone.</translation>
    </message>
    <message>
        <source>Article 32(1)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 32, par. 1</translation>
    </message>
    <message>
        <source>Add that the measures must match the risk to the people concerned.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che le misure devono essere adeguate al rischio per gli interessati.</translation>
    </message>
    <message>
        <source>Staff follow the instructions</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il personale segue le istruzioni</translation>
    </message>
    <message>
        <source>The processor sees to it that people working under it handle the data only as the controller instructs.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile fa sì che chi lavora sotto la sua autorità tratti i dati solo secondo le istruzioni del titolare.</translation>
    </message>
    <message>
        <source>Article 32(4)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 32, par. 4</translation>
    </message>
    <message>
        <source>Article 29</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 29</translation>
    </message>
    <message>
        <source>Add that the processor&apos;s staff handle the data only as the controller instructs.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il personale del responsabile tratta i dati solo secondo le istruzioni del titolare.</translation>
    </message>
    <message>
        <source>Prompt notice of a breach</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Avviso tempestivo di una violazione</translation>
    </message>
    <message>
        <source>Once it learns of a data breach, the processor tells the controller without undue delay.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Appena viene a sapere di una violazione dei dati, il responsabile informa il titolare senza ingiustificato ritardo.</translation>
    </message>
    <message>
        <source>Article 33(2)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 33, par. 2</translation>
    </message>
    <message>
        <source>Add that the processor reports a breach to the controller without undue delay, and within how many hours.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile segnala una violazione al titolare senza ingiustificato ritardo, ed entro quante ore.</translation>
    </message>
    <message>
        <source>Liability and exit</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Responsabilità e uscita</translation>
    </message>
    <message>
        <source>The processor&apos;s liability</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>La responsabilità del responsabile</translation>
    </message>
    <message>
        <source>The processor answers for damage where it broke the GDPR&apos;s duties for processors, or went beyond or against lawful instructions.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il responsabile risponde dei danni se ha violato gli obblighi del GDPR per i responsabili, o ha agito oltre o contro istruzioni legittime.</translation>
    </message>
    <message>
        <source>Article 82(2)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 82, par. 2</translation>
    </message>
    <message>
        <source>Add that the processor answers for damage from breaking its duties or lawful instructions.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile risponde dei danni causati violando i propri obblighi o istruzioni legittime.</translation>
    </message>
    <message>
        <source>A right to object to sub-processors</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Diritto di opporsi ai sub-responsabili</translation>
    </message>
    <message>
        <source>The controller can object when the processor plans to add or replace a sub-processor.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il titolare può opporsi quando il responsabile intende aggiungere o sostituire un sub-responsabile.</translation>
    </message>
    <message>
        <source>Add a right to object to a new sub-processor, and what follows from an objection.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere il diritto di opporsi a un nuovo sub-responsabile, e che cosa segue a un&apos;opposizione.</translation>
    </message>
    <message>
        <source>A right to suspend</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Diritto di sospensione</translation>
    </message>
    <message>
        <source>The controller can have the processing stopped for a time, in stated cases.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il titolare può far sospendere il trattamento per un periodo, nei casi indicati.</translation>
    </message>
    <message>
        <source>Add a right to suspend the processing while the processor is in breach.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere il diritto di sospendere il trattamento finché il responsabile è inadempiente.</translation>
    </message>
    <message>
        <source>A right to terminate</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Diritto di risoluzione</translation>
    </message>
    <message>
        <source>The controller can end the agreement in stated cases.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il titolare può porre fine all&apos;accordo nei casi indicati.</translation>
    </message>
    <message>
        <source>Add a right to end the agreement if the processor breaks it.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere il diritto di risolvere l&apos;accordo se il responsabile lo viola.</translation>
    </message>
    <message>
        <source>The controller&apos;s own duties</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Gli obblighi propri del titolare</translation>
    </message>
    <message>
        <source>Reporting a breach in 72 hours</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Notifica di una violazione in 72 ore</translation>
    </message>
    <message>
        <source>The controller reports a breach to the supervisory authority without undue delay, where feasible within 72 hours, unless a risk to people is unlikely.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il titolare notifica una violazione all&apos;autorità di controllo senza ingiustificato ritardo, se possibile entro 72 ore, salvo che un rischio per le persone sia improbabile.</translation>
    </message>
    <message>
        <source>Article 33(1)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 33, par. 1</translation>
    </message>
    <message>
        <source>Add that the controller reports breaches to the authority, where feasible within 72 hours.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il titolare notifica le violazioni all&apos;autorità, se possibile entro 72 ore.</translation>
    </message>
    <message>
        <source>A record of breaches</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Un registro delle violazioni</translation>
    </message>
    <message>
        <source>The controller keeps a record of every data breach, its effects and the remedy.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il titolare documenta ogni violazione dei dati, i suoi effetti e il rimedio.</translation>
    </message>
    <message>
        <source>Article 33(5)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 33, par. 5</translation>
    </message>
    <message>
        <source>Add that the controller keeps a record of breaches.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il titolare documenta le violazioni.</translation>
    </message>
    <message>
        <source>Telling people of a breach</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Comunicazione di una violazione agli interessati</translation>
    </message>
    <message>
        <source>The controller tells the people affected without undue delay when a breach is likely to put them at high risk.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il titolare informa gli interessati senza ingiustificato ritardo quando una violazione può esporli a un rischio elevato.</translation>
    </message>
    <message>
        <source>Article 34(1)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 34, par. 1</translation>
    </message>
    <message>
        <source>Add that the controller tells people of a breach that puts them at high risk.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il titolare informa le persone di una violazione che le espone a un rischio elevato.</translation>
    </message>
    <message>
        <source>Assessing high-risk processing</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Valutazione dei trattamenti ad alto rischio</translation>
    </message>
    <message>
        <source>Before processing that is likely to bring a high risk, the controller carries out an impact assessment.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Prima di un trattamento che può comportare un rischio elevato, il titolare svolge una valutazione d&apos;impatto.</translation>
    </message>
    <message>
        <source>Article 35(1)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 35, par. 1</translation>
    </message>
    <message>
        <source>Add that the controller assesses high-risk processing before it begins.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il titolare valuta un trattamento ad alto rischio prima che inizi.</translation>
    </message>
    <message>
        <source>The data protection officer&apos;s advice</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Il parere del responsabile della protezione dei dati</translation>
    </message>
    <message>
        <source>For an impact assessment, the controller asks its data protection officer, if it has one, for advice.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Per una valutazione d&apos;impatto il titolare consulta il proprio responsabile della protezione dei dati, se ne ha uno.</translation>
    </message>
    <message>
        <source>Article 35(2)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 35, par. 2</translation>
    </message>
    <message>
        <source>Add that the data protection officer advises on impact assessments.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il responsabile della protezione dei dati dà il suo parere sulle valutazioni d&apos;impatto.</translation>
    </message>
    <message>
        <source>The views of the people concerned</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Le opinioni degli interessati</translation>
    </message>
    <message>
        <source>Where appropriate, the controller asks the people concerned, or those who speak for them, what they think of the planned processing.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Se del caso, il titolare chiede agli interessati, o a chi li rappresenta, che cosa pensano del trattamento previsto.</translation>
    </message>
    <message>
        <source>Article 35(9)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 35, par. 9</translation>
    </message>
    <message>
        <source>Add that the controller asks for the views of the people concerned, where appropriate.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il titolare raccoglie, se del caso, le opinioni degli interessati.</translation>
    </message>
    <message>
        <source>Reviewing the assessment</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Riesame della valutazione</translation>
    </message>
    <message>
        <source>Where needed, and at least when the risk changes, the controller reviews whether the processing still follows the impact assessment.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Se necessario, e almeno quando il rischio cambia, il titolare riesamina se il trattamento segue ancora la valutazione d&apos;impatto.</translation>
    </message>
    <message>
        <source>Article 35(11)</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>art. 35, par. 11</translation>
    </message>
    <message>
        <source>Add that the controller reviews the impact assessment when the risk changes.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il titolare riesamina la valutazione d&apos;impatto quando il rischio cambia.</translation>
    </message>
    <message>
        <source>The controller&apos;s liability</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>La responsabilità del titolare</translation>
    </message>
    <message>
        <source>A controller answers for damage from processing of its own that breaks the GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Un titolare risponde dei danni causati da un proprio trattamento che viola il GDPR.</translation>
    </message>
    <message>
        <source>Add that the controller answers for damage from processing that breaks the GDPR.</source>
        <extracomment>dpa/rules.toml</extracomment>
        <translation>Aggiungere che il titolare risponde dei danni causati da un trattamento che viola il GDPR.</translation>
    </message>
    <message>
        <source>A mid-sized model from Alibaba&apos;s Qwen team. Not yet measured with ToSGuard.</source>
        <extracomment>catalogue.toml</extracomment>
        <translation>Un modello di medie dimensioni del team Qwen di Alibaba. Non ancora misurato con ToSGuard.</translation>
    </message>
    <message>
        <source>A larger, slower model from Google. Not yet measured with ToSGuard.</source>
        <extracomment>catalogue.toml</extracomment>
        <translation>Un modello più grande e più lento di Google. Non ancora misurato con ToSGuard.</translation>
    </message>
    <message>
        <source>A small model from Hugging Face, for computers with little memory. A poor judge of clauses.</source>
        <extracomment>catalogue.toml</extracomment>
        <translation>Un piccolo modello di Hugging Face, per computer con poca memoria. Giudica male le clausole.</translation>
    </message>
    <message>
        <source>how to reach the controller</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>come contattare il titolare</translation>
    </message>
    <message>
        <source>how to reach the processor</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>come contattare il responsabile</translation>
    </message>
    <message>
        <source>which kinds of data they are</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>di quali tipi di dati si tratta</translation>
    </message>
    <message>
        <source>which groups of people they are</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>di quali categorie di persone si tratta</translation>
    </message>
    <message>
        <source>that the notice names a contact</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>che la notifica indica un contatto</translation>
    </message>
    <message>
        <source>that the notice gives the likely consequences</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>che la notifica indica le probabili conseguenze</translation>
    </message>
    <message>
        <source>that the notice gives the steps taken</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>che la notifica indica le misure adottate</translation>
    </message>
    <message>
        <source>that only the law allows an exception</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>che solo la legge consente un&apos;eccezione</translation>
    </message>
    <message>
        <source>that the data is deleted</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>che i dati vengono cancellati</translation>
    </message>
    <message>
        <source>that this happens when the service ends</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>che ciò avviene al termine del servizio</translation>
    </message>
    <message>
        <source>that unlawful instructions are meant</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>che si tratta di istruzioni illecite</translation>
    </message>
    <message>
        <source>that the warning comes at once</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>che l&apos;avviso è immediato</translation>
    </message>
    <message>
        <source>that the notice comes without undue delay</source>
        <extracomment>dpa/cues.toml</extracomment>
        <translation>che l&apos;avviso arriva senza ingiustificato ritardo</translation>
    </message>
    <message>
        <source>notice to you</source>
        <extracomment>changes.toml</extracomment>
        <translation>un avviso a te</translation>
    </message>
    <message>
        <source>your consent</source>
        <extracomment>changes.toml</extracomment>
        <translation>il tuo consenso</translation>
    </message>
    <message>
        <source>a refund</source>
        <extracomment>changes.toml</extracomment>
        <translation>un rimborso</translation>
    </message>
    <message>
        <source>a reason that they must have</source>
        <extracomment>changes.toml</extracomment>
        <translation>un motivo che devono avere</translation>
    </message>
    <message>
        <source>your rights under the law</source>
        <extracomment>changes.toml</extracomment>
        <translation>i tuoi diritti di legge</translation>
    </message>
    <message>
        <source>your right to leave</source>
        <extracomment>changes.toml</extracomment>
        <translation>il tuo diritto di recedere</translation>
    </message>
    <message>
        <source>your right to opt out</source>
        <extracomment>changes.toml</extracomment>
        <translation>il tuo diritto di rifiutare</translation>
    </message>
    <message>
        <source>acting without notice</source>
        <extracomment>changes.toml</extracomment>
        <translation>agire senza preavviso</translation>
    </message>
    <message>
        <source>acting without your consent</source>
        <extracomment>changes.toml</extracomment>
        <translation>agire senza il tuo consenso</translation>
    </message>
    <message>
        <source>acting for any reason</source>
        <extracomment>changes.toml</extracomment>
        <translation>agire per qualsiasi motivo</translation>
    </message>
    <message>
        <source>a refusal of refunds</source>
        <extracomment>changes.toml</extracomment>
        <translation>il rifiuto dei rimborsi</translation>
    </message>
    <message>
        <source>an exclusion of liability</source>
        <extracomment>changes.toml</extracomment>
        <translation>un&apos;esclusione di responsabilità</translation>
    </message>
    <message>
        <source>compulsory arbitration</source>
        <extracomment>changes.toml</extracomment>
        <translation>l&apos;arbitrato obbligatorio</translation>
    </message>
    <message>
        <source>selling your data</source>
        <extracomment>changes.toml</extracomment>
        <translation>la vendita dei tuoi dati</translation>
    </message>
    <message>
        <source>The notice that you must give</source>
        <extracomment>changes.toml</extracomment>
        <translation>Il preavviso che devi dare</translation>
    </message>
    <message>
        <source>The notice that you get</source>
        <extracomment>changes.toml</extracomment>
        <translation>Il preavviso che ricevi</translation>
    </message>
    <message>
        <source>The time that you have</source>
        <extracomment>changes.toml</extracomment>
        <translation>Il tempo che hai</translation>
    </message>
    <message>
        <source>The most that they will pay you</source>
        <extracomment>changes.toml</extracomment>
        <translation>Il massimo che ti pagheranno</translation>
    </message>
    <message>
        <source>What you pay</source>
        <extracomment>changes.toml</extracomment>
        <translation>Ciò che paghi</translation>
    </message>
    <message>
        <source>Arabic</source>
        <extracomment>core/languages.py</extracomment>
        <translation>arabo</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>bulgaro</translation>
    </message>
    <message>
        <source>Catalan</source>
        <extracomment>core/languages.py</extracomment>
        <translation>catalano</translation>
    </message>
    <message>
        <source>Czech</source>
        <extracomment>core/languages.py</extracomment>
        <translation>ceco</translation>
    </message>
    <message>
        <source>Danish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>danese</translation>
    </message>
    <message>
        <source>German</source>
        <extracomment>core/languages.py</extracomment>
        <translation>tedesco</translation>
    </message>
    <message>
        <source>Greek</source>
        <extracomment>core/languages.py</extracomment>
        <translation>greco</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>core/languages.py</extracomment>
        <translation>inglese</translation>
    </message>
    <message>
        <source>Spanish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>spagnolo</translation>
    </message>
    <message>
        <source>Estonian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>estone</translation>
    </message>
    <message>
        <source>Finnish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>finlandese</translation>
    </message>
    <message>
        <source>French</source>
        <extracomment>core/languages.py</extracomment>
        <translation>francese</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <extracomment>core/languages.py</extracomment>
        <translation>ebraico</translation>
    </message>
    <message>
        <source>Hindi</source>
        <extracomment>core/languages.py</extracomment>
        <translation>hindi</translation>
    </message>
    <message>
        <source>Croatian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>croato</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>ungherese</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>indonesiano</translation>
    </message>
    <message>
        <source>Italian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>italiano</translation>
    </message>
    <message>
        <source>Japanese</source>
        <extracomment>core/languages.py</extracomment>
        <translation>giapponese</translation>
    </message>
    <message>
        <source>Korean</source>
        <extracomment>core/languages.py</extracomment>
        <translation>coreano</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>lituano</translation>
    </message>
    <message>
        <source>Latvian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>lettone</translation>
    </message>
    <message>
        <source>Dutch</source>
        <extracomment>core/languages.py</extracomment>
        <translation>olandese</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>norvegese</translation>
    </message>
    <message>
        <source>Polish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>polacco</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <extracomment>core/languages.py</extracomment>
        <translation>portoghese</translation>
    </message>
    <message>
        <source>Romanian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>rumeno</translation>
    </message>
    <message>
        <source>Russian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>russo</translation>
    </message>
    <message>
        <source>Slovak</source>
        <extracomment>core/languages.py</extracomment>
        <translation>slovacco</translation>
    </message>
    <message>
        <source>Slovene</source>
        <extracomment>core/languages.py</extracomment>
        <translation>sloveno</translation>
    </message>
    <message>
        <source>Swedish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>svedese</translation>
    </message>
    <message>
        <source>Thai</source>
        <extracomment>core/languages.py</extracomment>
        <translation>thailandese</translation>
    </message>
    <message>
        <source>Turkish</source>
        <extracomment>core/languages.py</extracomment>
        <translation>turco</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <extracomment>core/languages.py</extracomment>
        <translation>ucraino</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <extracomment>core/languages.py</extracomment>
        <translation>vietnamita</translation>
    </message>
    <message>
        <source>Chinese</source>
        <extracomment>core/languages.py</extracomment>
        <translation>cinese</translation>
    </message>
    <message>
        <source>Reading the document</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Lettura del documento</translation>
    </message>
    <message>
        <source>Recognising scanned text</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Riconoscimento del testo scansionato</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Caricamento del modello</translation>
    </message>
    <message>
        <source>Checking the clauses</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Controllo delle clausole</translation>
    </message>
    <message>
        <source>Comparing the versions</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Confronto delle versioni</translation>
    </message>
    <message>
        <source>Loading the language model</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Caricamento del modello linguistico</translation>
    </message>
    <message>
        <source>Asking the language model</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Consultazione del modello linguistico</translation>
    </message>
    <message>
        <source>Writing the answer</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Scrittura della risposta</translation>
    </message>
    <message>
        <source>Downloading</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Download</translation>
    </message>
    <message>
        <source>Converting</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Conversione</translation>
    </message>
    <message>
        <source>Copying</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Verifying</source>
        <extracomment>core/progress.py</extracomment>
        <translation>Verifica</translation>
    </message>
    <message>
        <source>What is attached to this email was not read ({names}); save each attachment and check it by itself.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Gli allegati di questa email non sono stati letti ({names}); salva ogni allegato e controllalo a parte.</translation>
    </message>
    <message>
        <source>There is no readable text on {pages}, which looks blank; see the original.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Non c&apos;è testo leggibile a {pages}, che sembra vuota; guarda l&apos;originale.</translation>
    </message>
    <message>
        <source>There is no readable text on {pages}, which look blank; see the original.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Non c&apos;è testo leggibile alle {pages}, che sembrano vuote; guarda l&apos;originale.</translation>
    </message>
    <message>
        <source>Some or all of {pages} could not be read and was not checked; read the original, or check a sharper copy.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>In tutto o in parte illeggibile, e quindi senza controllo: {pages}. Leggi l&apos;originale o controlla una copia più nitida.</translation>
    </message>
    <message>
        <source>Some or all of {pages} is a picture or garbled, and was not checked; to read it, add text recognition (OCR) with `pip install &quot;.[ocr]&quot;` in ToSGuard&apos;s folder, or start with `python3 dev.py run --with-ocr`.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>In tutto o in parte immagine o testo confuso, e quindi senza controllo: {pages}. Per leggerlo aggiungi il riconoscimento del testo (OCR) con `pip install &quot;.[ocr]&quot;` nella cartella di ToSGuard, o avvia con `python3 dev.py run --with-ocr`.</translation>
    </message>
    <message>
        <source>The text of {pages} was recognised from a picture (OCR), which can misread or miss words; compare the quotes with the original.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il testo ({pages}) è stato riconosciuto da un&apos;immagine (OCR), che può leggere male o saltare parole; confronta le citazioni con l&apos;originale.</translation>
    </message>
    <message>
        <source>This file ends abruptly, so part of the contract may be missing; save or download it again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo file si interrompe di colpo, quindi può mancare una parte del contratto; salvalo o scaricalo di nuovo.</translation>
    </message>
    <message>
        <source>This document holds a large picture, and any text in it was not read; save the document as PDF and check that.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo documento contiene una grande immagine, il cui testo non è stato letto; salva il documento come PDF e controlla quello.</translation>
    </message>
    <message>
        <source>Another file is embedded in this document and was not read; open it and check it by itself.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>In questo documento è incorporato un altro file, che non è stato letto; aprilo e controllalo a parte.</translation>
    </message>
    <message>
        <source>This page shows another document in a frame, which was not read; if the contract is in it, save that document itself or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questa pagina mostra in un riquadro un altro documento, che non è stato letto; se il contratto è lì, salva quel documento o incollane il testo.</translation>
    </message>
    <message>
        <source>Parts of this PDF are damaged, so some of its text may be missing; download or save it again, and check that copy.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Parti di questo PDF sono danneggiate, quindi può mancare del testo; scaricalo o salvalo di nuovo e controlla quella copia.</translation>
    </message>
    <message>
        <source>This result rests on a language model that has not passed its test (`tosguard models test`); use Quick or Thorough for a result that you can rely on.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo risultato si basa su un modello linguistico che non ha superato il test (`tosguard models test`); usa Rapido o Approfondito per un risultato affidabile.</translation>
    </message>
    <message>
        <source>This result rests on a language model that has not passed its test (`tosguard models test`); read the document yourself, or choose a model that has.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo risultato si basa su un modello linguistico che non ha superato il test (`tosguard models test`); leggi tu il documento o scegli un modello che l&apos;ha superato.</translation>
    </message>
    <message>
        <source>The name given for the {role} is not in this text, so a duty may be misjudged; give that party&apos;s name as the text writes it (--{detail} NAME).</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il nome indicato come {role} non è in questo testo, quindi un obbligo può essere giudicato male; indica il nome di quella parte come lo scrive il testo (--{detail} NOME).</translation>
    </message>
    <message>
        <source>No {role} was found in this text, so a duty may be misjudged; give that party&apos;s name as the text writes it (--{detail} NAME).</source>
        <extracomment>relayed.toml</extracomment>
        <translation>In questo testo non è stato trovato alcun {role}, quindi un obbligo può essere giudicato male; indica il nome di quella parte come lo scrive il testo (--{detail} NOME).</translation>
    </message>
    <message>
        <source>This text is too short to be a whole contract; check that you pasted or saved all of it.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo testo è troppo breve per essere un contratto intero; verifica di averlo incollato o salvato tutto.</translation>
    </message>
    <message>
        <source>This does not read like a contract; check that you chose the right file, or copied the terms themselves.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Non sembra un contratto; verifica di aver scelto il file giusto o copiato proprio le condizioni.</translation>
    </message>
    <message>
        <source>This does not read like a privacy policy, so the answers may mean nothing; check that you chose the right file, and the right kind of document.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Non sembra un&apos;informativa sulla privacy, quindi le risposte possono non avere senso; verifica di aver scelto il file e il tipo di documento giusti.</translation>
    </message>
    <message>
        <source>This does not read like a data processing agreement, so the result may mean nothing; check that you chose the right file, and the right kind of document.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Non sembra un accordo sul trattamento dei dati, quindi il risultato può non avere senso; verifica di aver scelto il file e il tipo di documento giusti.</translation>
    </message>
    <message>
        <source>This text is in {language}, and {reader} knows only {languages}, so it may {fault}; check a version that it can read.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo testo è in {language}, e {reader} conosce solo {languages}, quindi può {fault}; controlla una versione che sappia leggere.</translation>
    </message>
    <message numerus="yes">
        <source>About {n} words of this text are in {language}, and {reader} may miss any clause in them; check a translation of that part.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Circa {n} parole di questo testo sono in {language}, e {reader} può non accorgersi di qualsiasi clausola in esse; controlla una traduzione di quella parte.</numerusform>
            <numerusform>Circa {n} parole di questo testo sono in {language}, e {reader} può non accorgersi di qualsiasi clausola in esse; controlla una traduzione di quella parte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The two texts have little in common, so clauses that say the same in other words are listed as removed and added; make sure that they are versions of one document.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>I due testi hanno poco in comune, quindi le clausole che dicono lo stesso con altre parole risultano rimosse e aggiunte; accertati che siano versioni dello stesso documento.</translation>
    </message>
    <message>
        <source>The old version was checked as {old} and the new one as {new}, so their results can&apos;t be set side by side; check both again as one kind.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>La versione vecchia è stata controllata come {old} e la nuova come {new}, quindi i risultati non sono confrontabili; ricontrollale entrambe come lo stesso tipo.</translation>
    </message>
    <message>
        <source>The two versions were checked by different models, which may judge the same wording differently; check both again with one.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Le due versioni sono state controllate da modelli diversi, che possono giudicare lo stesso testo in modo diverso; ricontrollale entrambe con lo stesso.</translation>
    </message>
    <message>
        <source>The language model has not read every clause yet.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il modello linguistico non ha ancora letto tutte le clausole.</translation>
    </message>
    <message>
        <source>Clauses are found by their words, so ask in the language of the contract.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Le clausole si trovano in base alle loro parole, quindi chiedi nella lingua del contratto.</translation>
    </message>
    <message>
        <source>This picture has more than the {limit} megapixels that ToSGuard reads; save it at a lower resolution.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questa immagine supera i {limit} megapixel che ToSGuard legge; salvala a una risoluzione più bassa.</translation>
    </message>
    <message>
        <source>This document holds no text; paste the contract, or choose another file.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo documento non contiene testo; incolla il contratto o scegli un altro file.</translation>
    </message>
    <message>
        <source>This is a web address, and ToSGuard fetches nothing from the internet; open the page in your browser, then save it or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo è un indirizzo web, e ToSGuard non preleva nulla da internet; apri la pagina nel browser, poi salvala o incollane il testo.</translation>
    </message>
    <message>
        <source>This is a folder, not a document; choose a file inside it.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questa è una cartella, non un documento; scegli un file al suo interno.</translation>
    </message>
    <message>
        <source>This folder holds no documents; choose another one, or a file.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questa cartella non contiene documenti; scegline un&apos;altra, o un file.</translation>
    </message>
    <message>
        <source>This file does not exist; check its name and its folder.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo file non esiste; controlla il nome e la cartella.</translation>
    </message>
    <message>
        <source>This file could not be opened ({detail}); check that you may read it, or copy it to another folder.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Non è stato possibile aprire questo file ({detail}); verifica di poterlo leggere o copialo in un&apos;altra cartella.</translation>
    </message>
    <message>
        <source>This {kind} is damaged or incomplete; save or download it again, or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo file ({kind}) è danneggiato o incompleto; salvalo o scaricalo di nuovo, oppure incollane il testo.</translation>
    </message>
    <message>
        <source>This file is encrypted; open it in the program that made it, and save a copy without the password or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo file è cifrato; aprilo nel programma che l&apos;ha creato e salvane una copia senza password, oppure incollane il testo.</translation>
    </message>
    <message>
        <source>This is {kind}, which ToSGuard can&apos;t read; {remedy}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo è {kind}, che ToSGuard non sa leggere; {remedy}.</translation>
    </message>
    <message>
        <source>This document is over ToSGuard&apos;s limit of {limit}; split it and check each part.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo documento supera il limite di ToSGuard di {limit}; dividilo e controlla ogni parte.</translation>
    </message>
    <message>
        <source>This is not a document but binary data; choose a PDF, Word, text or web page file, or a picture of the contract.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo non è un documento ma dati binari; scegli un file PDF, Word, di testo o una pagina web, oppure un&apos;immagine del contratto.</translation>
    </message>
    <message>
        <source>This PDF is locked with a certificate or a rights system; open it in its own viewer, print it to a new PDF and check that.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo PDF è protetto da un certificato o da un sistema di diritti; aprilo nel suo lettore, stampalo in un nuovo PDF e controlla quello.</translation>
    </message>
    <message>
        <source>That password does not open this PDF; check it and try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Quella password non apre questo PDF; controllala e riprova.</translation>
    </message>
    <message>
        <source>This PDF is locked; enter its password (on the command line, with --password).</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo PDF è protetto; inserisci la password (da riga di comando, con --password).</translation>
    </message>
    <message>
        <source>The reader stopped unexpectedly on this document, which may be damaged; save or download it again, or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>La lettura di questo documento, forse danneggiato, si è interrotta all&apos;improvviso; salvalo o scaricalo di nuovo, oppure incollane il testo.</translation>
    </message>
    <message>
        <source>The checking process stopped unexpectedly, perhaps for lack of memory; close other programs and try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il controllo si è interrotto all&apos;improvviso, forse per mancanza di memoria; chiudi altri programmi e riprova.</translation>
    </message>
    <message>
        <source>Reading this document made no progress and was stopped; save or download it again, or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>La lettura di questo documento non avanzava ed è stata interrotta; salvalo o scaricalo di nuovo, oppure incollane il testo.</translation>
    </message>
    <message>
        <source>This computer ran out of memory; close other programs and try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo computer ha esaurito la memoria; chiudi altri programmi e riprova.</translation>
    </message>
    <message>
        <source>This document could not be read ({detail}) and may be damaged; save or download it again, or paste its text.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Non è stato possibile leggere questo documento ({detail}), forse danneggiato; salvalo o scaricalo di nuovo, oppure incollane il testo.</translation>
    </message>
    <message>
        <source>ToSGuard met an unexpected fault ({detail}); run `tosguard doctor` to test the installation.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>ToSGuard ha avuto un errore imprevisto ({detail}); esegui `tosguard doctor` per verificare l&apos;installazione.</translation>
    </message>
    <message>
        <source>ToSGuard met an unexpected fault ({detail}); try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>ToSGuard ha avuto un errore imprevisto ({detail}); riprova.</translation>
    </message>
    <message>
        <source>The check was cancelled before it had finished.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il controllo è stato annullato prima della fine.</translation>
    </message>
    <message>
        <source>The library does not keep your checklist; choose it again to check this document again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>L&apos;archivio non conserva la tua lista di controllo; sceglila di nuovo per ricontrollare questo documento.</translation>
    </message>
    <message>
        <source>{name} is the contract itself and was left as it is; choose another name.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{name} è il contratto stesso ed è rimasto com&apos;era; scegli un altro nome.</translation>
    </message>
    <message>
        <source>{path} could not be written ({detail}); choose a place that exists, has room and that you may write to.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Non è stato possibile scrivere {path} ({detail}); scegli una posizione che esista, abbia spazio e in cui tu possa scrivere.</translation>
    </message>
    <message>
        <source>The model file {path} is missing or damaged; copy the model again, or reinstall ToSGuard if it is the built-in one.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il file del modello {path} manca o è danneggiato; copia di nuovo il modello, o reinstalla ToSGuard se è quello integrato.</translation>
    </message>
    <message>
        <source>The language model ran out of memory; close other programs or use a smaller model.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il modello linguistico ha esaurito la memoria; chiudi altri programmi o usa un modello più piccolo.</translation>
    </message>
    <message>
        <source>This computer&apos;s processor can&apos;t run a language model (it lacks {detail}); use the Quick check, which works here, or a newer computer for Thorough.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il processore di questo computer non può eseguire un modello linguistico (manca {detail}); usa il controllo rapido, che qui funziona, o un computer più recente per quello approfondito.</translation>
    </message>
    <message>
        <source>The language model {model} could not be loaded: it is damaged, too large for the free memory or too new for this ToSGuard; get it again or choose another.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Non è stato possibile caricare il modello linguistico {model}: è danneggiato, troppo grande per la memoria libera o troppo recente per questo ToSGuard; procuratelo di nuovo o scegline un altro.</translation>
    </message>
    <message>
        <source>{path} is not a GGUF model; choose a language model&apos;s .gguf file, or download it again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{path} non è un modello GGUF; scegli il file .gguf di un modello linguistico o scaricalo di nuovo.</translation>
    </message>
    <message>
        <source>{path} is incomplete, as after a download or a copy that was cut short; download or copy it again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{path} è incompleto, come dopo un download o una copia interrotti; scaricalo o copialo di nuovo.</translation>
    </message>
    <message>
        <source>{path} holds no model; choose a .gguf file, an exported encoder, or a folder with one of them in it.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{path} non contiene un modello; scegli un file .gguf, un encoder esportato o una cartella che ne contenga uno.</translation>
    </message>
    <message>
        <source>{model} is too large: it needs about {needed} of memory and this computer has {memory}; choose a smaller model.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model} è troppo grande: richiede circa {needed} di memoria e questo computer ne ha {memory}; scegli un modello più piccolo.</translation>
    </message>
    <message>
        <source>The model needs {needed} in {folder}, where {free} is free; make room there and try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il modello richiede {needed} in {folder}, dove sono liberi {free}; libera spazio e riprova.</translation>
    </message>
    <message>
        <source>The download from {name} stopped, because {cause}; check the internet connection and try again, and it will go on where it stopped.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il download da {name} si è interrotto perché {cause}; controlla la connessione a internet e riprova: riprenderà da dove si è fermato.</translation>
    </message>
    <message>
        <source>An administrator has switched downloads off (in {path}); add a model from a file or a USB stick instead.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Un amministratore ha disattivato i download (in {path}); aggiungi invece un modello da un file o da una chiavetta USB.</translation>
    </message>
    <message>
        <source>The question is empty or too long; ask one of at most {limit} characters.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>La domanda è vuota o troppo lunga; fanne una di al massimo {limit} caratteri.</translation>
    </message>
    <message>
        <source>You already have a category of this name; choose another.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Hai già una categoria con questo nome; scegline un altro.</translation>
    </message>
    <message>
        <source>A category needs a name; give one of 1 to {limit} letters or digits.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Una categoria ha bisogno di un nome; indicane uno da 1 a {limit} lettere o cifre.</translation>
    </message>
    <message>
        <source>A category needs a definition; say which clauses belong to it in at most {limit} characters.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Una categoria ha bisogno di una definizione; di&apos; quali clausole vi rientrano in al massimo {limit} caratteri.</translation>
    </message>
    <message>
        <source>No finding has been confirmed yet, and a letter quotes only confirmed ones; confirm at least one, then draft it again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nessuna segnalazione è ancora confermata, e una lettera cita solo quelle confermate; confermane almeno una, poi preparala di nuovo.</translation>
    </message>
    <message>
        <source>No finding of these documents has been reviewed; confirm or dismiss some first.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nessuna segnalazione di questi documenti è stata rivista; prima confermane o scartane qualcuna.</translation>
    </message>
    <message>
        <source>The file has changed or gone since it was checked, so its report was saved without it.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il file è cambiato o sparito dopo il controllo, quindi il rapporto è stato salvato senza.</translation>
    </message>
    <message>
        <source>The library has this document&apos;s report but not its file; open the file and save it again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>L&apos;archivio ha il rapporto di questo documento ma non il file; apri il file e salvalo di nuovo.</translation>
    </message>
    <message>
        <source>The library was damaged, so it was set aside as {path} and a new one begins; import that file to rescue what can still be read.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>L&apos;archivio era danneggiato, quindi è stato messo da parte come {path} e ne inizia uno nuovo; importa quel file per recuperare ciò che è ancora leggibile.</translation>
    </message>
    <message>
        <source>Another program has kept the library busy for too long; let it finish or close it, then try again.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Un altro programma tiene occupato l&apos;archivio da troppo tempo; lascialo finire o chiudilo, poi riprova.</translation>
    </message>
    <message>
        <source>{path} is not a ToSGuard library export, or it is damaged; export it again and copy the whole file.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{path} non è un&apos;esportazione di un archivio di ToSGuard, o è danneggiato; esportalo di nuovo e copia l&apos;intero file.</translation>
    </message>
    <message>
        <source>Traces of the text may remain on the disk until the next deletion.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Tracce del testo possono restare sul disco fino alla prossima eliminazione.</translation>
    </message>
    <message>
        <source>The damaged library {path} may still hold a copy; delete that file too.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>L&apos;archivio danneggiato {path} può ancora contenerne una copia; elimina anche quel file.</translation>
    </message>
    <message>
        <source>Nothing was found that clearly says this.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Non è stato trovato nulla che lo dica chiaramente.</translation>
    </message>
    <message>
        <source>The nearest wording is quoted; see whether it is enough.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>È citato il testo più vicino; verifica se basta.</translation>
    </message>
    <message>
        <source>The agreement mentions standard contractual clauses, which may supply it where they apply.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>L&apos;accordo menziona clausole contrattuali tipo, che possono supplirvi dove si applicano.</translation>
    </message>
    <message>
        <source>There was no text to check.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Non c&apos;era testo da controllare.</translation>
    </message>
    <message>
        <source>The agreement covers this, but doesn&apos;t seem to say {parts}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>L&apos;accordo ne tratta, ma non sembra dire {parts}.</translation>
    </message>
    <message>
        <source>The quoted wording comes close, but may not say all of this.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il testo citato ci va vicino, ma forse non dice tutto.</translation>
    </message>
    <message>
        <source>Quick was trained on too few examples to judge this; look for it yourself.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il controllo rapido è stato addestrato su troppo pochi esempi per giudicarlo; cercalo tu.</translation>
    </message>
    <message>
        <source>The language model takes the quoted wording to say this.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Secondo il modello linguistico il testo citato dice questo.</translation>
    </message>
    <message>
        <source>The language model found no paragraph that says this.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il modello linguistico non ha trovato un paragrafo che lo dica.</translation>
    </message>
    <message>
        <source>The old version has this wording too, elsewhere.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Anche la versione vecchia ha questo testo, altrove.</translation>
    </message>
    <message>
        <source>The new clause is potentially unfair.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>La nuova clausola è potenzialmente abusiva.</translation>
    </message>
    <message>
        <source>The new clause is borderline.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>La nuova clausola è dubbia.</translation>
    </message>
    <message>
        <source>The new version still has this wording elsewhere.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>La versione nuova ha ancora questo testo altrove.</translation>
    </message>
    <message>
        <source>Another potentially unfair clause of its kind takes its place.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>La sostituisce un&apos;altra clausola potenzialmente abusiva dello stesso tipo.</translation>
    </message>
    <message>
        <source>A potentially unfair clause is gone.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Una clausola potenzialmente abusiva è sparita.</translation>
    </message>
    <message>
        <source>The clause was borderline.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>La clausola era dubbia.</translation>
    </message>
    <message>
        <source>The new wording is potentially unfair in a way that the old was not.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il nuovo testo è potenzialmente abusivo in un modo in cui il vecchio non lo era.</translation>
    </message>
    <message>
        <source>The new wording seems to go against your privacy.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>La nuova formulazione sembra andare a scapito della tua privacy.</translation>
    </message>
    <message>
        <source>The old wording was potentially unfair; the new one is not flagged.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il vecchio testo era potenzialmente abusivo; il nuovo non è segnalato.</translation>
    </message>
    <message>
        <source>A negation or an exception changed.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>È cambiata una negazione o un&apos;eccezione.</translation>
    </message>
    <message>
        <source>A number or a date changed.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>È cambiato un numero o una data.</translation>
    </message>
    <message>
        <source>Potentially unfair in both versions.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Potenzialmente abusiva in entrambe le versioni.</translation>
    </message>
    <message>
        <source>A wording is borderline.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Una formulazione è dubbia.</translation>
    </message>
    <message>
        <source>Only one wording is flagged, but they differ too little to judge.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Solo una formulazione è segnalata, ma differiscono troppo poco per giudicare.</translation>
    </message>
    <message>
        <source>It is still potentially unfair.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>È ancora potenzialmente abusiva.</translation>
    </message>
    <message>
        <source>It no longer provides for {what}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Non prevede più: {what}.</translation>
    </message>
    <message>
        <source>It now provides for {what}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ora prevede: {what}.</translation>
    </message>
    <message>
        <source>{what} went from {detail} to {name}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{what}: prima {detail}, ora {name}.</translation>
    </message>
    <message>
        <source>It looks better, but the new version could not be checked in full.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Sembra migliore, ma non è stato possibile controllare per intero la versione nuova.</translation>
    </message>
    <message>
        <source>No verdict: the text that was read is the same, but see the warnings.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nessun verdetto: il testo letto è lo stesso, ma leggi gli avvisi.</translation>
    </message>
    <message>
        <source>No clause was found about this, but the contract may put it in other words; try asking differently.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Non è stata trovata una clausola su questo, ma il contratto può dirlo con altre parole; prova a chiedere diversamente.</translation>
    </message>
    <message>
        <source>The language model gave no answer that keeps to these clauses; read them.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il modello linguistico non ha dato una risposta che si attenga a queste clausole; leggile.</translation>
    </message>
    <message>
        <source>{model} passed this short test, but it will still make mistakes.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model} ha superato questo breve test, ma farà comunque errori.</translation>
    </message>
    <message>
        <source>{model} failed the test: you can use it, but its opinions will be marked as unreliable.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model} non ha superato il test: puoi usarlo, ma i suoi pareri saranno indicati come inaffidabili.</translation>
    </message>
    <message>
        <source>It recognised {caught} of {unfair} unfair clauses, and wrongly called {wrong} of {fair} fair ones unfair.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Ha riconosciuto {caught} clausole abusive su {unfair} e ne ha definite abusive per errore {wrong} eque su {fair}.</translation>
    </message>
    <message>
        <source>It {leaning}: it called {share} of the clauses unfair, where {right} are.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il modello {leaning}: ha definito abusive il {share} delle clausole, mentre lo è il {right}.</translation>
    </message>
    <message>
        <source>A thorough check of a long contract will take {duration} on this computer.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Un controllo approfondito di un contratto lungo richiederà {duration} su questo computer.</translation>
    </message>
    <message>
        <source>Too large for this computer&apos;s memory.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Troppo grande per la memoria di questo computer.</translation>
    </message>
    <message>
        <source>The GPU ({detail}) {failure}, so the work was done again on the CPU.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>La GPU ({detail}) {failure}, quindi il lavoro è stato rifatto sulla CPU.</translation>
    </message>
    <message>
        <source>No reliable privacy score</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nessun punteggio privacy affidabile</translation>
    </message>
    <message>
        <source>Privacy score about {value} of {best}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Punteggio privacy circa {value} su {best}</translation>
    </message>
    <message>
        <source>No reliable result for its requirements</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Nessun risultato affidabile per i requisiti</translation>
    </message>
    <message>
        <source>A category of your own</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Una tua categoria</translation>
    </message>
    <message>
        <source>Only a language model looked for this category, so read the clause yourself.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questa categoria l&apos;ha cercata solo un modello linguistico, quindi leggi tu la clausola.</translation>
    </message>
    <message>
        <source>A reviewer&apos;s own category</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Una categoria di chi ha fatto la revisione</translation>
    </message>
    <message>
        <source>Old version: {sentence}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Versione vecchia: {sentence}</translation>
    </message>
    <message>
        <source>New version: {sentence}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Versione nuova: {sentence}</translation>
    </message>
    <message>
        <source>Unsure. Best guess: {answer}</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Incerto. Ipotesi più probabile: {answer}</translation>
    </message>
    <message numerus="yes">
        <source>Wording to this effect was found in {n} passages.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Un testo in tal senso è stato trovato in {n} passaggio.</numerusform>
            <numerusform>Un testo in tal senso è stato trovato in {n} passaggi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{missing} of {n} mandatory requirements missing</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Mancanti: {missing} su {n} requisito obbligatorio</numerusform>
            <numerusform>Mancanti: {missing} su {n} requisiti obbligatori</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{missing} of {n} requirements missing</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Mancanti: {missing} su {n} requisito</numerusform>
            <numerusform>Mancanti: {missing} su {n} requisiti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} partly met</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} soddisfatto in parte</numerusform>
            <numerusform>{n} soddisfatti in parte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} not assessed</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} non valutato</numerusform>
            <numerusform>{n} non valutati</numerusform>
        </translation>
    </message>
    <message>
        <source>The wording is the same in both versions, apart from layout and numbering.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il testo è lo stesso nelle due versioni, a parte impaginazione e numerazione.</translation>
    </message>
    <message numerus="yes">
        <source>The wording is the same in both versions, apart from layout and numbering, and still holds {n} potentially unfair clauses.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Il testo è lo stesso nelle due versioni, a parte impaginazione e numerazione, e contiene ancora {n} clausola potenzialmente abusiva.</numerusform>
            <numerusform>Il testo è lo stesso nelle due versioni, a parte impaginazione e numerazione, e contiene ancora {n} clausole potenzialmente abusive.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found {n} changes: {shares}.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Trovata {n} modifica: {shares}.</numerusform>
            <numerusform>Trovate {n} modifiche: {shares}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found {n} changes: {shares}; the result may be incomplete, so see the warnings.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Trovata {n} modifica: {shares}; il risultato può essere incompleto, quindi leggi gli avvisi.</numerusform>
            <numerusform>Trovate {n} modifiche: {shares}; il risultato può essere incompleto, quindi leggi gli avvisi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} worse</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} in peggio</numerusform>
            <numerusform>{n} in peggio</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} better</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} in meglio</numerusform>
            <numerusform>{n} in meglio</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} not judged worse or better</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} senza giudizio in peggio o in meglio</numerusform>
            <numerusform>{n} senza giudizio in peggio o in meglio</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} for the consumer</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{share} per il consumatore</translation>
    </message>
    <message>
        <source>{share} for the controller</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{share} per il titolare</translation>
    </message>
    <message>
        <source>{share} for you</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{share} per te</translation>
    </message>
    <message numerus="yes">
        <source>Found {n} clauses that may answer this.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Trovata {n} clausola che può rispondere.</numerusform>
            <numerusform>Trovate {n} clausole che possono rispondere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Written by the language model {author}; check it against the {n} clauses below.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Scritto dal modello linguistico {author}; confrontalo con {n} clausola qui sotto.</numerusform>
            <numerusform>Scritto dal modello linguistico {author}; confrontalo con le {n} clausole qui sotto.</numerusform>
        </translation>
    </message>
    <message>
        <source>{model}, which failed its test</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model}, che non ha superato il test</translation>
    </message>
    <message>
        <source>{model}, not tested yet</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model}, non ancora testato</translation>
    </message>
    <message>
        <source>Recommended for this computer.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Consigliato per questo computer.</translation>
    </message>
    <message>
        <source>Recommended for this computer, if you close other programs.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Consigliato per questo computer, se chiudi altri programmi.</translation>
    </message>
    <message>
        <source>Fits this computer.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Adatto a questo computer.</translation>
    </message>
    <message>
        <source>Fits this computer, if you close other programs.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Adatto a questo computer, se chiudi altri programmi.</translation>
    </message>
    <message>
        <source>{model}: intact.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model}: integro.</translation>
    </message>
    <message>
        <source>{model}: complete, but there is no checksum to compare it with.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{model}: completo, ma non c&apos;è un checksum con cui confrontarlo.</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {n} files</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{done} di {n} file</numerusform>
            <numerusform>{done} di {n} file</numerusform>
        </translation>
    </message>
    <message>
        <source>{progress}, {duration} left</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{progress}, ancora {duration}</translation>
    </message>
    <message numerus="yes">
        <source>about {n} minutes</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>circa {n} minuto</numerusform>
            <numerusform>circa {n} minuti</numerusform>
        </translation>
    </message>
    <message>
        <source>under a minute</source>
        <extracomment>relayed.toml</extracomment>
        <translation>meno di un minuto</translation>
    </message>
    <message numerus="yes">
        <source>Exported {n} documents to {path}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Esportato {n} documento in {path}</numerusform>
            <numerusform>Esportati {n} documenti in {path}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted {n} documents.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Eliminato {n} documento.</numerusform>
            <numerusform>Eliminati {n} documenti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checked {n} documents again, and kept every review.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Ricontrollato {n} documento, conservando ogni revisione.</numerusform>
            <numerusform>Ricontrollati {n} documenti, conservando ogni revisione.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} could not be checked and stayed as before:</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} non è stato controllato ed è rimasto com&apos;era:</numerusform>
            <numerusform>{n} non sono stati controllati e sono rimasti com&apos;erano:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added {n} documents</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>Aggiunto {n} documento</numerusform>
            <numerusform>Aggiunti {n} documenti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>merged {n}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} unito</numerusform>
            <numerusform>{n} uniti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} needed no change</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} invariato</numerusform>
            <numerusform>{n} invariati</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} could not be read</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} illeggibile</numerusform>
            <numerusform>{n} illeggibili</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In {n} conflicts, your side stays until you choose.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>In {n} conflitto resta la tua versione finché non scegli.</numerusform>
            <numerusform>In {n} conflitti resta la tua versione finché non scegli.</numerusform>
        </translation>
    </message>
    <message>
        <source>page {numbers}</source>
        <extracomment>core/wording.py</extracomment>
        <translation>pagina {numbers}</translation>
    </message>
    <message>
        <source>pages {numbers}</source>
        <extracomment>core/wording.py</extracomment>
        <translation>pagine {numbers}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <extracomment>core/wording.py</extracomment>
        <translation>{first} e {last}</translation>
    </message>
    <message>
        <source>or {part}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>né {part}</translation>
    </message>
    <message>
        <source>the language {detail}</source>
        <extracomment>relayed.toml</extracomment>
        <translation>lingua {detail}</translation>
    </message>
    <message>
        <source>terms and a privacy policy</source>
        <extracomment>relayed.toml</extracomment>
        <translation>termini e informativa sulla privacy</translation>
    </message>
    <message>
        <source>Report</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Rapporto</translation>
    </message>
    <message numerus="yes">
        <source>{n} words</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} parola</numerusform>
            <numerusform>{n} parole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} words or {characters} characters</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} parole o {characters} caratteri</numerusform>
            <numerusform>{n} parole o {characters} caratteri</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} formatting tags</source>
        <extracomment>relayed.toml</extracomment>
        <translation>
            <numerusform>{n} tag di formattazione</numerusform>
            <numerusform>{n} tag di formattazione</numerusform>
        </translation>
    </message>
    <message>
        <source>{size} MB when unpacked</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{size} MB una volta decompresso</translation>
    </message>
    <message>
        <source>leans to &quot;yes&quot;</source>
        <extracomment>relayed.toml</extracomment>
        <translation>tende al «sì»</translation>
    </message>
    <message>
        <source>leans to &quot;no&quot;</source>
        <extracomment>relayed.toml</extracomment>
        <translation>tende al «no»</translation>
    </message>
    <message>
        <source>no language that ToSGuard recognises</source>
        <extracomment>relayed.toml</extracomment>
        <translation>una lingua che ToSGuard non riconosce</translation>
    </message>
    <message>
        <source>the model</source>
        <extracomment>relayed.toml</extracomment>
        <translation>il modello</translation>
    </message>
    <message>
        <source>the model for privacy policies</source>
        <extracomment>relayed.toml</extracomment>
        <translation>il modello per le informative</translation>
    </message>
    <message>
        <source>the model for agreements</source>
        <extracomment>relayed.toml</extracomment>
        <translation>il modello per gli accordi</translation>
    </message>
    <message>
        <source>miss any clause</source>
        <extracomment>relayed.toml</extracomment>
        <translation>tralasciare qualsiasi clausola</translation>
    </message>
    <message>
        <source>get any answer wrong</source>
        <extracomment>relayed.toml</extracomment>
        <translation>sbagliare qualsiasi risposta</translation>
    </message>
    <message>
        <source>misjudge any requirement</source>
        <extracomment>relayed.toml</extracomment>
        <translation>giudicare male qualsiasi requisito</translation>
    </message>
    <message>
        <source>picture</source>
        <extracomment>relayed.toml</extracomment>
        <translation>immagine</translation>
    </message>
    <message>
        <source>RTF file</source>
        <extracomment>relayed.toml</extracomment>
        <translation>RTF</translation>
    </message>
    <message>
        <source>document</source>
        <extracomment>relayed.toml</extracomment>
        <translation>documento</translation>
    </message>
    <message>
        <source>email or saved page</source>
        <extracomment>relayed.toml</extracomment>
        <translation>email o pagina salvata</translation>
    </message>
    <message>
        <source>web page</source>
        <extracomment>relayed.toml</extracomment>
        <translation>pagina web</translation>
    </message>
    <message>
        <source>a spreadsheet, presentation or e-book</source>
        <extracomment>relayed.toml</extracomment>
        <translation>un foglio di calcolo, una presentazione o un e-book</translation>
    </message>
    <message>
        <source>a ZIP archive</source>
        <extracomment>relayed.toml</extracomment>
        <translation>un archivio ZIP</translation>
    </message>
    <message>
        <source>an Apple Pages file</source>
        <extracomment>relayed.toml</extracomment>
        <translation>un file di Apple Pages</translation>
    </message>
    <message>
        <source>an Outlook message (.msg)</source>
        <extracomment>relayed.toml</extracomment>
        <translation>un messaggio di Outlook (.msg)</translation>
    </message>
    <message>
        <source>an old Word (.doc) or other Office file</source>
        <extracomment>relayed.toml</extracomment>
        <translation>un vecchio file di Word (.doc) o un altro file di Office</translation>
    </message>
    <message>
        <source>a Safari web archive</source>
        <extracomment>relayed.toml</extracomment>
        <translation>un archivio web di Safari</translation>
    </message>
    <message>
        <source>a HEIC or AVIF photo</source>
        <extracomment>relayed.toml</extracomment>
        <translation>un file fotografico HEIC o AVIF</translation>
    </message>
    <message>
        <source>save it as PDF</source>
        <extracomment>relayed.toml</extracomment>
        <translation>salvalo come PDF</translation>
    </message>
    <message>
        <source>save it as PDF or .docx</source>
        <extracomment>relayed.toml</extracomment>
        <translation>salvalo come PDF o .docx</translation>
    </message>
    <message>
        <source>save it as PDF or .eml, or paste its text</source>
        <extracomment>relayed.toml</extracomment>
        <translation>salvalo come PDF o .eml, oppure incollane il testo</translation>
    </message>
    <message>
        <source>save it as JPEG or PNG</source>
        <extracomment>relayed.toml</extracomment>
        <translation>salvalo come JPEG o PNG</translation>
    </message>
    <message>
        <source>save the page as PDF or as Page Source</source>
        <extracomment>relayed.toml</extracomment>
        <translation>salva la pagina come PDF o come sorgente</translation>
    </message>
    <message>
        <source>unpack it and open the document inside</source>
        <extracomment>relayed.toml</extracomment>
        <translation>decomprimilo e apri il documento che contiene</translation>
    </message>
    <message>
        <source>open it in Word or LibreOffice and save it as .docx or PDF</source>
        <extracomment>relayed.toml</extracomment>
        <translation>aprilo in Word o LibreOffice e salvalo come .docx o PDF</translation>
    </message>
    <message>
        <source>the server stopped answering</source>
        <extracomment>relayed.toml</extracomment>
        <translation>il server ha smesso di rispondere</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is not trusted on this computer</source>
        <extracomment>relayed.toml</extracomment>
        <translation>il certificato del server non è attendibile su questo computer</translation>
    </message>
    <message>
        <source>there is no connection</source>
        <extracomment>relayed.toml</extracomment>
        <translation>non c&apos;è connessione</translation>
    </message>
    <message>
        <source>the line broke</source>
        <extracomment>relayed.toml</extracomment>
        <translation>la connessione è caduta</translation>
    </message>
    <message>
        <source>leans neither way</source>
        <extracomment>relayed.toml</extracomment>
        <translation>non pende da nessuna parte</translation>
    </message>
    <message>
        <source>crashed</source>
        <extracomment>relayed.toml</extracomment>
        <translation>si è bloccata</translation>
    </message>
    <message>
        <source>failed or ran out of memory</source>
        <extracomment>relayed.toml</extracomment>
        <translation>ha dato errore o ha esaurito la memoria</translation>
    </message>
    <message>
        <source>terms</source>
        <extracomment>relayed.toml</extracomment>
        <translation>termini</translation>
    </message>
    <message>
        <source>a privacy policy</source>
        <extracomment>relayed.toml</extracomment>
        <translation>informativa sulla privacy</translation>
    </message>
    <message>
        <source>a data processing agreement</source>
        <extracomment>relayed.toml</extracomment>
        <translation>accordo sul trattamento dei dati</translation>
    </message>
    <message>
        <source>Word document</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Documento Word</translation>
    </message>
    <message>
        <source>Web page</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Pagina web</translation>
    </message>
    <message>
        <source>Table for Excel</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Tabella per Excel</translation>
    </message>
    <message>
        <source>Plain text</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Testo semplice</translation>
    </message>
    <message>
        <source>The company</source>
        <extracomment>relayed.toml</extracomment>
        <translation>L&apos;azienda</translation>
    </message>
    <message>
        <source>A consumer authority</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Un&apos;autorità di tutela dei consumatori</translation>
    </message>
    <message>
        <source>Worse</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Peggio</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Meglio</translation>
    </message>
    <message>
        <source>Not judged worse or better</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Non giudicata peggiore né migliore</translation>
    </message>
    <message>
        <source>added</source>
        <extracomment>relayed.toml</extracomment>
        <translation>aggiunta</translation>
    </message>
    <message>
        <source>removed</source>
        <extracomment>relayed.toml</extracomment>
        <translation>rimossa</translation>
    </message>
    <message>
        <source>reworded</source>
        <extracomment>relayed.toml</extracomment>
        <translation>riformulata</translation>
    </message>
    <message>
        <source>The privacy policy scores about {value:.1f} out of {best} (probably {low:.1f} to {high:.1f})</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>L&apos;informativa sulla privacy ottiene circa {value:.1f} su {best} (probabilmente tra {low:.1f} e {high:.1f})</translation>
    </message>
    <message>
        <source>Unsure, but a passage seems to go against you</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Incerto, ma un passaggio sembra andare a tuo sfavore</translation>
    </message>
    <message>
        <source>Unsure: no clear passage about this was found</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Incerto: non è stato trovato un passaggio chiaro su questo punto</translation>
    </message>
    <message>
        <source>No score: nothing was found that answers the questions about privacy.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Nessun punteggio: non è stato trovato nulla che risponda alle domande sulla privacy.</translation>
    </message>
    <message>
        <source>{line}, but don&apos;t rely on that: this text could not be checked reliably.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>{line}, ma non farci affidamento: non è stato possibile controllare questo testo in modo affidabile.</translation>
    </message>
    <message>
        <source>{line}: it is silent on most of the questions, and earns nothing for those.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>{line}: tace sulla maggior parte delle domande, e per quelle non riceve punti.</translation>
    </message>
    <message numerus="yes">
        <source>{line}; {n} of the {total} answers are unsure.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>
            <numerusform>{line}; {n} risposta su {total} è incerta.</numerusform>
            <numerusform>{line}; {n} risposte su {total} sono incerte.</numerusform>
        </translation>
    </message>
    <message>
        <source>No passage says so outright: the answer rests on the policy&apos;s silence.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Nessun passaggio lo dice apertamente: la risposta si basa sul silenzio dell&apos;informativa.</translation>
    </message>
    <message>
        <source>This is little better than a guess: read the policy on this point.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>È poco più di una supposizione: leggi l&apos;informativa su questo punto.</translation>
    </message>
    <message>
        <source>The language model agrees.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Il modello linguistico è d&apos;accordo.</translation>
    </message>
    <message>
        <source>Silence is no promise.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Il silenzio non è una promessa.</translation>
    </message>
    <message>
        <source>The language model chose otherwise: “{answer}”.</source>
        <extracomment>core/privacy.py</extracomment>
        <translation>Il modello linguistico ha scelto diversamente: «{answer}».</translation>
    </message>
    <message>
        <source>Missing</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Mancante</translation>
    </message>
    <message>
        <source>Partly met</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Soddisfatto in parte</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Non valutato</translation>
    </message>
    <message>
        <source>Met</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Soddisfatto</translation>
    </message>
    <message>
        <source>Processor: {processor}. Controller: {controller}. {origin}</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Responsabile del trattamento: {processor}. Titolare del trattamento: {controller}. {origin}</translation>
    </message>
    <message>
        <source>Not included</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Non incluso</translation>
    </message>
    <message>
        <source>The language model found nothing that meets this rule.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Il modello linguistico non ha trovato nulla che soddisfi questa regola.</translation>
    </message>
    <message>
        <source>The language model found wording that meets this rule.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Il modello linguistico ha trovato un testo che soddisfa questa regola.</translation>
    </message>
    <message>
        <source>As you gave them.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Come li hai indicati.</translation>
    </message>
    <message>
        <source>Worked out from the text.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Ricavati dal testo.</translation>
    </message>
    <message numerus="yes">
        <source>{n} mandatory requirements</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>
            <numerusform>{n} requisito obbligatorio</numerusform>
            <numerusform>{n} requisiti obbligatori</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} requirements</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>
            <numerusform>{n} requisito</numerusform>
            <numerusform>{n} requisiti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are missing</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>
            <numerusform>{n} manca</numerusform>
            <numerusform>{n} mancano</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are partly met</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>
            <numerusform>{n} è soddisfatto in parte</numerusform>
            <numerusform>{n} sono soddisfatti in parte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are not assessed</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>
            <numerusform>{n} non è stato valutato</numerusform>
            <numerusform>{n} non sono stati valutati</numerusform>
        </translation>
    </message>
    <message>
        <source>Of {whole}, {listed}.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Su {whole}, {listed}.</translation>
    </message>
    <message>
        <source>Wording was found for {total} of {whole}.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>È stato trovato un testo per {total} su {whole}.</translation>
    </message>
    <message>
        <source>{found} This result can&apos;t be relied on: see the warning.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>{found} Questo risultato non è affidabile: leggi l&apos;avviso.</translation>
    </message>
    <message>
        <source>{found} Read the quotes to see whether it is enough.</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>{found} Leggi le citazioni per vedere se basta.</translation>
    </message>
    <message>
        <source>In the language model&apos;s words: {rationale}</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>Nelle parole del modello linguistico: {rationale}</translation>
    </message>
    <message>
        <source>no name found</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>nessun nome trovato</translation>
    </message>
    <message>
        <source>and</source>
        <extracomment>core/requirements.py</extracomment>
        <translation>e</translation>
    </message>
    <message>
        <source>Flagged clauses are potentially unfair under EU consumer law: only a court can decide, and a model can miss some. This is not legal advice.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Le clausole segnalate sono potenzialmente abusive secondo il diritto UE dei consumatori: solo un giudice può deciderlo, e a un modello può sfuggirne qualcuna. Questa non è una consulenza legale.</translation>
    </message>
    <message>
        <source>The answers are a model&apos;s reading of what the policy says, not of what the company does, and can be wrong.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Le risposte sono la lettura che un modello dà dell&apos;informativa, non di ciò che l&apos;azienda fa, e possono essere sbagliate.</translation>
    </message>
    <message>
        <source>A model has matched the text with each requirement, and can be wrong either way: “met” does not mean that the document complies with the law.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Un modello ha confrontato il testo con ogni requisito e può sbagliare in entrambi i sensi: «soddisfatto» non significa che il documento sia conforme alla legge.</translation>
    </message>
    <message>
        <source>Nothing was flagged, which does not prove that the contract is fair.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Non è stato segnalato nulla, ma questo non prova che il contratto sia equo.</translation>
    </message>
    <message>
        <source>Checked and not found: {names}.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Cercate e non trovate: {names}.</translation>
    </message>
    <message>
        <source>The model is not sure</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Il modello non è sicuro</translation>
    </message>
    <message>
        <source>The language model ({model}) finds it fair.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Il modello linguistico ({model}) la ritiene equa.</translation>
    </message>
    <message>
        <source>{model} on {device}</source>
        <extracomment>core/wording.py</extracomment>
        <translation>{model} su {device}</translation>
    </message>
    <message>
        <source>Checked on this computer by {engines}.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Controllato su questo computer da {engines}.</translation>
    </message>
    <message>
        <source>{pages} could not be read</source>
        <extracomment>core/wording.py</extracomment>
        <translation>una parte non era leggibile ({pages})</translation>
    </message>
    <message numerus="yes">
        <source>Found {n} potentially unfair clauses</source>
        <extracomment>core/wording.py</extracomment>
        <translation>
            <numerusform>Trovata {n} clausola potenzialmente abusiva</numerusform>
            <numerusform>Trovate {n} clausole potenzialmente abusive</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was flagged, but read the {n} borderline clauses.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>
            <numerusform>Non è stato segnalato nulla, ma leggi {n} clausola dubbia.</numerusform>
            <numerusform>Non è stato segnalato nulla, ma leggi le {n} clausole dubbie.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model is very sure</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Il modello è molto sicuro</translation>
    </message>
    <message>
        <source>The model is fairly sure</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Il modello è abbastanza sicuro</translation>
    </message>
    <message>
        <source>Serious</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Grave</translation>
    </message>
    <message>
        <source>unreliable in its test</source>
        <extracomment>core/wording.py</extracomment>
        <translation>inaffidabile nel test</translation>
    </message>
    <message>
        <source>not tested yet</source>
        <extracomment>core/wording.py</extracomment>
        <translation>non ancora testato</translation>
    </message>
    <message>
        <source>The language model ({model}) finds it unfair.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Il modello linguistico ({model}) la ritiene abusiva.</translation>
    </message>
    <message>
        <source>The models disagree. {said}</source>
        <extracomment>core/wording.py</extracomment>
        <translation>I modelli non concordano. {said}</translation>
    </message>
    <message>
        <source>this text could not be checked reliably</source>
        <extracomment>core/wording.py</extracomment>
        <translation>non è stato possibile controllare questo testo in modo affidabile</translation>
    </message>
    <message>
        <source>This is not legal advice.</source>
        <extracomment>core/wording.py</extracomment>
        <translation>Questa non è una consulenza legale.</translation>
    </message>
    <message>
        <source>scanned text may have been misread</source>
        <extracomment>core/wording.py</extracomment>
        <translation>il testo scansionato può essere stato letto male</translation>
    </message>
    <message>
        <source>Looked for: “{sentence}”</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Si cercava: «{sentence}»</translation>
    </message>
    <message>
        <source>A draft from what the model did not find: look for each point in the agreement before you send it. No lawyer has approved its wording.</source>
        <extracomment>gui/review/letter_dialog.py</extracomment>
        <translation>Una bozza basata su ciò che il modello non ha trovato: cerca ogni punto nell&apos;accordo prima di inviarla. Nessun avvocato ne ha approvato il testo.</translation>
    </message>
    <message>
        <source>It checks terms of service, privacy policies and data processing agreements, and uses the network only when you download a model. It is free software under the MIT licence.</source>
        <extracomment>gui/about_dialog.py</extracomment>
        <translation>Controlla termini di servizio, informative sulla privacy e accordi sul trattamento dei dati, e usa la rete solo quando scarichi un modello. È software libero con licenza MIT.</translation>
    </message>
    <message>
        <source>Automatic renewal, refunds and the like are looked for in English text only.</source>
        <extracomment>gui/overview.py</extracomment>
        <translation>Rinnovo automatico, rimborsi e simili vengono cercati solo nei testi in inglese.</translation>
    </message>
    <message>
        <source>{name} is turning downloads away for now; try again in a few minutes, and it will go on where it stopped.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>{name} al momento non accetta download; riprova tra qualche minuto: riprenderà da dove si è fermato.</translation>
    </message>
    <message>
        <source>This network&apos;s proxy does not let ToSGuard reach {name}; ask your administrator, or add a model from a file or a USB stick instead.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Il proxy di questa rete non consente a ToSGuard di raggiungere {name}; rivolgiti all’amministratore oppure aggiungi un modello da un file o da una chiavetta USB.</translation>
    </message>
    <message>
        <source>This installation can&apos;t run a language model, because llama.cpp is missing. To add it, start ToSGuard with “python3 dev.py run --with-llm”.</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Questa installazione non può eseguire un modello linguistico perché manca llama.cpp. Per aggiungerlo, avvia ToSGuard con “python3 dev.py run --with-llm”.</translation>
    </message>
    <message>
        <source>Reads {languages}, unless the model in use does, and helps the built-in one with doubtful English clauses.</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Legge {languages}, se non lo fa il modello in uso, e aiuta quello integrato con le clausole inglesi dubbie.</translation>
    </message>
    <message>
        <source>Built-in, for other languages</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>Integrato, per altre lingue</translation>
    </message>
    <message>
        <source>The models that find the clauses in every check</source>
        <extracomment>gui/models_dialog.py</extracomment>
        <translation>I modelli che trovano le clausole in ogni controllo</translation>
    </message>
    <message>
        <source>{name} exists already. Replace it?</source>
        <extracomment>gui/file_dialogs.py</extracomment>
        <translation>{name} esiste già. Vuoi sostituirlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>gui/file_dialogs.py</extracomment>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>ToSGuard is still writing a file or changing the library. Quit before that is done?</source>
        <extracomment>gui/quit_guard.py</extracomment>
        <translation>ToSGuard sta ancora scrivendo un file o modificando l’archivio. Vuoi uscire prima che abbia finito?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>gui/quit_guard.py</extracomment>
        <translation>Esci comunque</translation>
    </message>
    <message>
        <source>What you have typed is not saved. Discard it?</source>
        <extracomment>gui/review/careful_form.py</extracomment>
        <translation>Ciò che hai scritto non è stato salvato. Vuoi scartarlo?</translation>
    </message>
    <message>
        <source>This PDF is a dynamic form (XFA), whose own text was not read; open it in Adobe Reader, print it to a new PDF and check that.</source>
        <extracomment>relayed.toml</extracomment>
        <translation>Questo PDF è un modulo dinamico (XFA) e il suo testo non è stato letto; aprilo in Adobe Reader, stampalo in un nuovo PDF e controlla quello.</translation>
    </message>
</context>
</TS>
