currency: EUR
lists:
  date_format: DD-MM-YYYY | D-M-YYYY | D MMMM YYYY | DD/MM/YYYY
  money_format: € 9 | € 9 | €9 | EUR 9 | 9
  negative_format: "-9 | 9-"
  rates: 21 | 21 | 9
  tax_id: "NL#########B01"
  legal_form: B.V. | N.V. | V.O.F.
  place: "{person.lastName}"
  trade: Techniek | Groothandel | Advies | Installatie
  shop: Bakkerij {place} | Eetcafé {place} | {place} Supermarkt {legal_form}
  address: "{location.street} <1-180> // #### ?? {town}"
  phone: "020-####### | +31 6 ########"
  goods: Arbeidsloon | Printpapier A4 | Onderhoudscontract + Jaar {year} | Voorrijkosten | Levering en montage van een ketel, inclusief afvoer van het oude toestel | Netwerkkabel <2-20> m | Adviesuren | Toner zwart ??## | Bureaustoel
  groceries: Halfvolle melk | Volkorenbrood | Koffie | Jonge kaas | Appeltaart | Tosti | Bananen
  units: st | uur | doos
  terms: 14 dagen | 30 dagen netto
  tender: Pin
  slogan: Vakwerk sinds 19## | Welkom
  name_label: Naam
  carried_forward: Transporteren
  brought_forward: Transport
  continued: Zie volgende pagina
  page_number: Pagina @ van @
  footer: "KvK ########"
  small_print: Op al onze leveringen zijn de algemene voorwaarden van toepassing. | Klachten binnen 8 dagen na factuurdatum.
translations:
  invoice:
    title: Factuur | Factuur | Factuur {invoice_number}
    supplier_address: Adres
    supplier_phone: Tel.
    supplier_tax: Btw-nummer | BTW nr.
    invoice_number: Factuurnummer | Factuurnr. | Nummer
    issue_date: Factuurdatum | Datum
    due_date: Vervaldatum | Te betalen voor | Uiterste betaaldatum
    po_number: Inkoopordernummer | Uw ordernummer | Bestelnummer
    account: Klantnummer | Debiteurnummer
    order_date: Orderdatum
    delivered: Leverdatum
    delivery_note: Pakbon | Offertenummer
    payment_terms: Betalingstermijn | Betaalconditie
    contact: Contactpersoon
    customer: Factuuradres | Klant | Aan
    customer_address: Adres
    customer_tax: Uw btw-nummer
    ship: Afleveradres
    ship_address: Adres
    code: Artikelnr.
    description: Omschrijving | Product
    quantity: Aantal
    unit: Eenheid
    unit_price: Prijs per stuk | Prijs | Tarief
    line_rate: Btw %
    amount: Bedrag | Totaal | Bedrag excl. btw
    subtotal: Subtotaal | Totaal excl. btw
    shipping: Verzendkosten
    tax: Btw {rate}% | Totaal btw | {rate}% btw over {subtotal}
    total: Totaal incl. btw | Factuurbedrag | Totaal
    open: Nog te betalen
    paid: Reeds betaald | Aanbetaling
    bank_account: IBAN
    remarks: Graag {total} overmaken voor {due_date}. | Vermeld bij betaling het factuurnummer. | Bedankt voor uw opdracht.
  receipt:
    title: Kassabon
    company_phone: Tel.
    company_tax: Btw-nr
    number: Bonnummer | Bon
    date: Datum | -
    clock: Tijd | -
    till: Kassa | Tafel
    cashier: Geholpen door
    description: Omschrijving
    quantity: Aantal
    unit_price: Prijs
    amount: Bedrag
    subtotal: Subtotaal
    discount: Korting
    total: Totaal | Te betalen
    cash: Contant
    change: Wisselgeld | Terug
    net: Excl. btw
    tax: "Btw {rate}% | Waarvan btw"
    points: Totaal punten
    terminal: Terminal
    remarks: Bedankt en tot ziens | Ruilen tot {return_by} met bon
