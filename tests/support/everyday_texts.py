"""Short contracts from many trades, and texts that are no contracts, all made up."""

from tosguard.core.folders import resources_folder

CONTRACTS = {
    "gym": """Harbour Fitness membership. Your membership starts on the day you join and runs for
twelve months. The monthly fee of £29 is collected by direct debit on the first of each month. Bring
a towel and put the weights back after use. Lockers are emptied every night. You can freeze your
membership for two months if you are ill or pregnant. To leave, tell reception thirty days ahead.
Children under sixteen train only with an adult. If the pool is closed for more than a week, we give
that part of the fee back. Classes can be booked seven days in advance.""",
    "parking": """Quay Street car park. Drivers pay at the machine before leaving. The first hour
costs £2 and each further hour £1.50. A lost ticket is charged as a full day. Vehicles must stand
within one marked bay, and those higher than two metres may not enter. The gates close at midnight
and open at six. Cars left for more than a week may be towed away at the owner's cost. Vehicles are
parked at the owner's risk. Blue badge holders park free on the ground floor. Complaints go to the
office beside the exit, which answers within ten working days.""",
    "tenancy": """The landlord lets the flat at 4 Mill Lane to the tenant for one year from 1 March.
The rent is 800 euros a month, due on the first day. The tenant pays a deposit of one month's rent,
which is returned within two weeks of moving out. The tenant keeps the flat clean, and does not keep
pets or sublet it. The landlord repairs the roof, the heating and the pipes. Either side can end the
tenancy by a letter sent three months ahead. The landlord may visit after giving two days' warning.
Water and electricity are paid by the tenant.""",
    "kennel": """When you leave your dog with Willow Kennels, you confirm that its vaccinations are
up to date. We feed and walk it twice a day. Bookings are held with a deposit of a quarter of the
price, and the rest is due at collection. If you cancel a week ahead we return the deposit. If your
dog falls ill we will call you and take it to our vet, and you pay the bill. Dogs collected after
noon are charged for another day. We cannot take dogs that have bitten someone. Toys and blankets
are welcome, but they may get lost.""",
    "app": """Thanks for trying Sproutly! Here's the deal. You get to use the app for your own
plants, and you keep the photos you upload. Don't try to break it, and don't be rude to other
gardeners. The paid plan is 3 euros a month and you can cancel whenever you like in the settings. If
we change the price or these rules, we'll email you a month before, and you can leave with a refund
for unused time. If something goes wrong because of us, we'll put it right. The law of the country
where you live applies.""",
    "insurance": """This policy covers the insured bicycle against theft and accidental damage in
Europe. The insurer pays for repair or replacement up to the sum in the schedule, less an excess of
50 euros. Theft is covered only where the bicycle was locked to a fixed object. Racing, wear and
scratches are excluded. The policyholder reports a theft to the police within two days and sends the
claim within thirty. The premium is due yearly in advance. Cover ends when the bicycle is sold. The
policyholder can withdraw within fourteen days of receiving these documents.""",
    "enrolment": """I, the parent named below, enrol my child at Little Oaks Nursery. I agree to pay
the weekly fee in advance, also during holidays and illness. I understand that late collection is
charged at £10 for each quarter of an hour. I will keep my child at home for two days after a fever.
I give permission for first aid and for walks in the park. I accept that the nursery is not
responsible for clothes and toys. I may end this agreement with four weeks' notice, and the nursery
may do the same.""",
    "catering": """Rosa's Kitchen will bake and deliver the cake described on the order form. Half
the price is paid on ordering and half on delivery. The customer must tell us about allergies a week
before; our kitchen uses flour, butter, eggs and nuts. Colours may differ a little from the
photograph. Orders cancelled within five days of the date are charged in full. Once the cake has
been handed over, the customer is responsible for storing it. Stands are hired and must be returned
within three days. Any complaint should reach us within a day, with a photograph.""",
}

OTHER_TEXTS = {
    "bossy recipe": """Whisk two eggs with a pint of milk. The batter must be smooth, and you can
leave it for an hour before cooking. If you like, you may add a pinch of salt. Brown it for a minute
on either side. You can keep the rest covered for up to two days.""",
    "advice": """Ferns must be kept out of direct sun. You can water them twice a week in summer,
but if you see yellow leaves you must water less. You may repot in spring, before new growth starts.
Ferns are not happy near radiators and will not survive a frost.""",
    "letter": """Hello Tom, we can meet on Saturday if you like, but I must be home before six. You
can bring the kids, and we will make pizza. If you cannot come, let us know and we can try next
week. The weather will be cold, and we don't have a spare bed, unless you want the sofa.""",
    "recipe": """Lentil soup for four. Soften a chopped onion and two carrots in a spoonful of oil.
Add a cup of red lentils, a tin of tomatoes and a litre of stock, and let it all simmer for twenty
minutes. You may need more water if it gets thick. Blend half of it, then season with salt, cumin
and lemon. If you like it hot, stir in some chilli. Serve with bread. It will keep for three days in
the fridge, and you can freeze it at any time.""",
    "login": """Welcome back. Sign in to your account. Email address. Password. Remember me. Forgot
your password? Continue with Google. Continue with Apple. New here? Create an account. By signing in
you agree to our Terms of Service and Privacy Policy. Help. Contact. Careers. Copyright 2025 Example
Ltd. All rights reserved.""",
    "paywall": """You must be logged in to view this page. Please enter your user name and password
to continue. If you do not have an account, you can register for free. Having trouble? Reset your
password or contact customer service. This site uses cookies to keep you signed in. Terms and
conditions. Privacy policy.""",
    "error": """403 Forbidden. Access to this page has been denied because your browser looks like a
robot. Please enable JavaScript and cookies, then reload the page to continue. If you think that
this is a mistake, contact the owner of the site and quote the reference below. Checking your
connection may take a few seconds.""",
    "news": """The city council voted on Tuesday to close the old bridge to cars, ending a quarrel
that has run for six years. The mayor said that work will begin in the spring and is expected to
cost four million. Shopkeepers on the north bank fear that customers will stay away, and one of them
told this paper that she may move. Cyclists welcomed the decision. A study found last year that
traffic had doubled since the ring road opened.""",
    "legal news": """A streaming company was fined on Monday over its terms of service, after a
court ruled that a clause letting it raise prices at any time was unfair. The consumer group that
brought the case said millions of subscribers could claim refunds. A spokesman said the company
disagreed and would appeal. Lawyers told reporters that the judgment may affect other contracts,
many of which limit liability or send disputes to arbitration. Shares fell by two per cent.""",
    "shop": """Trail shoes, now 20% off. Light, dry and made to last, with a sole that grips on wet
rock. Choose your size and colour. Add to basket. Free delivery on orders over 50 euros, and easy
returns. Customers also bought socks, laces and a head torch. Read 214 reviews. Join our newsletter
for early access to sales, and pay in three instalments at the checkout.""",
    "manual": """To set up the router, plug it into the wall socket and wait until the light turns
green. You will find the network name and password on the label underneath. Open a browser and type
the address shown there. If you see an error, hold the reset button for ten seconds. You may want to
place the router away from the microwave. Updates are installed at night, and the device will
restart by itself.""",
    "story": """The rain had not stopped for three days when Marta finally opened the letter. It was
from her brother, who wrote that the house would be sold in the autumn and that she must come if she
wanted anything from it. She read it twice, made tea, and let the tea go cold. Outside a bus went
by, empty, with all its lights on.""",
    "job advert": """We are looking for a friendly receptionist to join our team in Leeds. You will
greet visitors, answer the phone and keep the diary in order. You must be confident with computers
and happy to work one Saturday a month. We offer a fair salary, twenty-five days of holiday and free
lunches. If you would like to apply, send us a short letter by the end of May.""",
    "encyclopedia": """The honey bee lives in colonies of up to sixty thousand workers, with a
single queen. Workers gather nectar and pollen from flowers within about five kilometres of the
hive, and tell each other where to fly by dancing on the comb. In winter the colony forms a tight
cluster and lives on its stores. Bees are responsible for pollinating many crops, and their numbers
may fall where hedges are removed.""",
}

FOREIGN = {
    "de": """Wir dürfen Ihr Konto jederzeit schließen, auch ohne dass wir einen Grund nennen. Die
Gebühr für das Jahr ist im Voraus fällig und wird nicht zurückgezahlt. Für Schäden, die durch einen
Ausfall der Seite entstehen, stehen wir nicht ein.""",
    "pl": """Możemy zamknąć Twoje konto w każdej chwili i bez podania przyczyny. Opłata za cały rok
jest pobierana z góry i nie podlega zwrotowi. Nie odpowiadamy za szkody, które powstały przez awarię
strony lub aplikacji, ani za utratę zdjęć.""",
    "it": """Possiamo chiudere il tuo profilo quando vogliamo, anche senza dire perché. La quota per
l'anno è dovuta in anticipo e non sarà restituita. Non rispondiamo dei danni che nascono da un
guasto del sito o della rete, né di ciò che accadrà poi.""",
    "fr": """Nous pouvons fermer votre compte à tout moment, même sans donner de raison. Le prix de
l'année est dû à l'avance et ne sera pas remboursé. Nous ne répondons pas des dégâts causés par une
panne du site.""",
    "es": """Podemos cerrar su cuenta cuando queramos, incluso sin dar una razón. La cuota del año
se paga por adelantado y no se devuelve. No respondemos de los daños que cause una avería de la
página o de la red.""",
    "nl": """Wij kunnen uw account op elk moment sluiten, ook zonder een reden te geven. Het bedrag
voor het jaar wordt vooraf betaald en wordt niet teruggegeven. Voor schade door een storing van de
site staan wij niet in.""",
    "cs": """Váš účet můžeme kdykoli zrušit, a to i bez udání důvodu. Poplatek za celý rok se platí
předem a nevrací se. Za škody, které vzniknou při výpadku stránek nebo sítě, neodpovídáme, ani když
se o nich dozvíme včas.""",
    "ru": """Мы можем закрыть ваш счёт в любое время и без объяснения причин. Плата за год вносится
заранее и не возвращается. Мы не отвечаем за ущерб, если он возник из-за сбоя на сайте или в
сети.""",
    "el": """Μπορούμε να κλείσουμε τον λογαριασμό σας οποτεδήποτε, ακόμη και χωρίς λόγο. Η συνδρομή
του έτους πληρώνεται προκαταβολικά και δεν επιστρέφεται. Δεν ευθυνόμαστε για ζημιές από βλάβη της
σελίδας ή του δικτύου μας.""",
    "ja": """当社は、理由を示すことなく、いつでもお客様のアカウントを閉じることができます。
年会費は前払いで、返金はいたしません。サイトの故障による損害について、当社は責任を負いません。""",
    "zh": """我们可以随时关闭您的账户，无需说明理由。全年的费用应当提前支付，并且不予退还。
对于网站故障造成的任何损失，我们概不负责，也不作出任何形式的赔偿。""",
}

PRIVACY = """Privacy Policy. We collect your name and address when you order, and our cookies note
which pages you open. We share personal data with the courier only, and retain it for two years. You
may ask for a copy of your data, or have it erased, by writing to our privacy officer."""
PROCESSING = """Data Processing Agreement. The processor handles personal data only as the
controller tells it to. It shall hire no sub-processor without asking, and shall help the controller
to answer any data subject. When the work ends, the processor deletes every copy."""

# In German, Italian and Polish: terms, a policy, an agreement, and a text that is none of them.
ABROAD = {
    "de": (
        """Der Beitrag von 29 Euro wird monatlich im Voraus abgebucht. Die Mitgliedschaft läuft ein
Jahr und verlängert sich, wenn sie nicht einen Monat vorher gekündigt wird. Für Wertsachen in den
Schränken haften wir nicht. Kinder dürfen nur mit einem Erwachsenen trainieren. Ist das Bad länger
als eine Woche zu, erstatten wir diesen Teil der Gebühr.""",
        """Wenn Sie bei uns bestellen, erheben wir Ihren Namen und Ihre Anschrift. Cookies merken
sich, welche Seiten Ihr Browser öffnet. Wir geben personenbezogene Daten nur an den Paketdienst und
speichern sie zwei Jahre lang. Sie können Auskunft über Ihre Daten verlangen und der Werbung
widersprechen.""",
        """Die Wolke GmbH verarbeitet personenbezogene Daten nur auf Weisung des Kunden. Sie setzt
ohne Rückfrage keine Subunternehmer ein, meldet jede Panne unverzüglich und unterstützt den Kunden
bei Anfragen. Die organisatorischen Maßnahmen stehen in der Anlage. Am Ende löscht sie alles.""",
        """Der Regen hatte seit drei Tagen nicht aufgehört, als Marta den Brief öffnete. Er kam von
ihrem Bruder, der das Haus im Herbst aufgeben wollte. Sie las ihn zweimal, kochte Tee und ließ ihn
kalt werden. Draußen fuhr ein leerer Bus mit hellen Fenstern vorbei.""",
    ),
    "it": (
        """La quota di 29 euro è addebitata ogni mese in anticipo. L'iscrizione dura un anno e si
rinnova se non è disdetta un mese prima. La palestra non risponde degli oggetti lasciati negli
armadietti. I bambini possono allenarsi solo con un adulto. Se la piscina resta chiusa per più di
una settimana, rimborsiamo quella parte del prezzo.""",
        """Quando fai un ordine raccogliamo il tuo nome e il tuo indirizzo. I cookie ricordano le
pagine che il browser apre. Condividiamo i dati personali solo con il corriere e li conserviamo per
due anni. Puoi chiedere una copia dei tuoi dati e opporti al marketing in ogni momento.""",
        """La società Nuvola tratta i dati personali per conto del cliente e solo su sue istruzioni.
Non sceglie un sub-responsabile senza chiedere, segnala ogni incidente senza ingiustificato ritardo
e assiste il cliente. Le misure organizzative sono descritte nell'allegato.""",
        """La pioggia non smetteva da tre giorni quando Marta aprì la lettera. Era di suo fratello,
che voleva lasciare la casa in autunno. La lesse due volte, preparò il tè e lo lasciò raffreddare.
Fuori passò un autobus vuoto, con tutte le luci accese.""",
    ),
    "pl": (
        """Opłata w wysokości 99 złotych jest pobierana co miesiąc z góry. Umowa trwa rok i
przedłuża się, jeśli nie zostanie wypowiedziana miesiąc wcześniej. Klub nie odpowiada za rzeczy w
szafkach. Dzieci mogą ćwiczyć tylko z dorosłym. Jeżeli basen jest zamknięty dłużej niż tydzień,
przysługuje zwrot tej części opłaty.""",
        """Gdy składasz zamówienie, zbieramy Twoje imię i adres. Pliki cookies pamiętają, które
strony otwiera przeglądarka. Dane osobowe udostępniamy tylko kurierowi i przechowujemy je przez dwa
lata. Możesz poprosić o kopię Twoich danych oraz zgłosić sprzeciw wobec marketingu.""",
        """Spółka Chmura przetwarza dane osobowe w imieniu klienta i tylko na jego polecenie. Nie
wybiera podwykonawcy bez pytania, zgłasza każdy incydent bez zbędnej zwłoki oraz pomaga klientowi w
odpowiedziach. Środki organizacyjne są opisane w załączniku do tej umowy.""",
        """Deszcz padał od trzech dni, gdy Marta otworzyła list. Był od brata, który chciał jesienią
opuścić dom. Przeczytała go dwa razy, zaparzyła herbatę i pozwoliła jej wystygnąć. Za oknem
przejechał pusty autobus, a w nim paliły się wszystkie światła.""",
    ),
}

KAYAK_HIRE = "\n\n".join(
    [
        "Kayak Hire at Merrowdale Quay",
        "Hire",
        "We hand over a kayak, a paddle and a buoyancy aid for the hours on your ticket.",
        "Wear the buoyancy aid on the water, stay inside the yellow buoys and be back at the "
        "slipway before dusk.",
        "Risk",
        "We are not liable for any injury, loss or damage, however it is caused.",
        "Prices",
        "We may change the prices and these conditions at any time without notice.",
        "Weather",
        "If the red flag is flying, nobody may launch, and we will give you a ticket for "
        "another day.",
        "Come ashore at once if you hear the horn.",
        "Data processing",
        "We are the controller of the personal data on your ticket.",
        "Our booking provider acts as processor and processes personal data only on our "
        "documented instructions.",
        "The processor may engage a sub-processor only with our authorisation and reports any "
        "personal data breach to us.",
    ]
)


def sample(name):
    return (resources_folder() / "samples" / name).read_text(encoding="utf-8")
