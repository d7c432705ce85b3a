currency: EUR
lists:
  date_format: DD.MM.YYYY | DD.MM.YYYY | DD.MM.YY | D. MMMM YYYY
  money_format: 9 € | 9 € | 9 EUR | 9 | € 9
  negative_format: "-9"
  rates: 19 | 19 | 7
  tax_id: "DE#########"
  legal_form: GmbH | AG | GmbH & Co. KG | e.K.
  place: "{person.lastName}"
  trade: Haustechnik | Bürobedarf | Logistik | Elektro | Software | Metallbau
  shop: Bäckerei {place} | {place} Markt {legal_form} | Gasthaus {place}
  address: "{location.streetAddress} // ##### {town}"
  phone: "0### ###### | +49 ## #######"
  goods: "Wartung Heizungsanlage | Druckerpapier A4, 500 Blatt | Arbeitszeit Monteur + Einsatz in KW <1-52> | Anfahrtspauschale | Schrauben M<4-12> x 40 verzinkt | Lizenz Buchhaltung {year}, inklusive Aktualisierungen und telefonischer Unterstützung | Bürostuhl Modell ??## | Netzwerkkabel <2-20> m | Beratung | Toner schwarz + Seriennr. ######"
  groceries: Vollmilch 3,5% | Roggenbrot | Apfelschorle 0,5l | Butter 250g | Cappuccino | Bananen | Tagessuppe | Brezel
  units: Stk. | Std. | Pck. | psch.
  terms: 14 Tage netto | sofort ohne Abzug | 30 Tage netto
  tender: Girocard | Kreditkarte
  slogan: Qualität aus Meisterhand | Ihr Partner seit 19## | Herzlich willkommen
  name_label: Name
  carried_forward: Übertrag
  brought_forward: Übertrag
  continued: Fortsetzung auf der nächsten Seite
  page_number: Seite @ von @ | Seite @
  footer: "Amtsgericht {town} HRB ##### | Geschäftsführung: {person}"
  small_print: Die Ware bleibt bis zur vollständigen Zahlung unser Eigentum. | Es gelten unsere allgemeinen Geschäftsbedingungen.
translations:
  invoice:
    title: Rechnung | Rechnung | Rechnung Nr. {invoice_number} | Rechnung {invoice_number} vom {issue_date}
    supplier_address: Anschrift
    supplier_phone: Tel. | Telefon
    supplier_tax: USt-IdNr. | UID
    invoice_number: Rechnungsnummer | Rechnungs-Nr. | Rechnung Nr. | Belegnummer | Re.-Nr.
    issue_date: Rechnungsdatum | Datum | Belegdatum | Ausgestellt am
    due_date: Fällig am | Zahlbar bis | Fälligkeitsdatum | Zahlungsziel
    po_number: Ihre Bestellung | Bestellnummer | Bestell-Nr.
    account: Kundennummer | Kunden-Nr.
    order_date: Bestelldatum | Auftragsdatum
    delivered: Lieferdatum | Leistungsdatum
    delivery_note: Lieferschein-Nr. | Angebotsnummer
    payment_terms: Zahlungsbedingungen | Konditionen
    contact: Ansprechpartner | Bearbeiter
    customer: Rechnungsempfänger | Rechnungsadresse | Kunde | Rechnung an
    customer_address: Anschrift
    customer_tax: Ihre USt-IdNr.
    ship: Lieferadresse | Warenempfänger
    ship_address: Anschrift
    position: Pos.
    code: Art.-Nr. | Artikelnummer
    description: Bezeichnung | Beschreibung | Leistung | Artikel
    quantity: Menge | Anzahl | Anz.
    unit: Einheit | ME
    unit_price: Einzelpreis | Preis | E-Preis | Preis je Einheit
    line_rate: MwSt. % | USt. %
    amount: Gesamtpreis | Betrag | Gesamt | Summe netto
    subtotal: Nettobetrag | Zwischensumme | Summe netto | Gesamt netto | Warenwert
    shipping: Versandkosten | Fracht
    tax: MwSt. {rate} % | zzgl. {rate} % USt. | Umsatzsteuer | Mehrwertsteuer {rate}% auf {subtotal}
    total: Gesamtbetrag | Rechnungsbetrag | Bruttobetrag | Endbetrag | Gesamtsumme
    open: Restbetrag | Noch offen
    paid: Anzahlung | Bereits bezahlt
    bank_name: Bank | Bankverbindung
    bank_account: IBAN
    remarks: Bitte überweisen Sie {total} bis zum {due_date}. | Bitte geben Sie bei Zahlung Rechnungsnummer und Kundennummer an. | Das Rechnungsdatum gilt für die Skontofrist. | Vielen Dank für Ihren Auftrag.
  receipt:
    title: Kassenbon | Quittung | Rechnung
    company_phone: Tel.
    company_tax: USt-IdNr.
    number: Bon-Nr. | Beleg-Nr. | Bon
    date: Datum | -
    clock: Uhrzeit | -
    till: Kasse | Tisch
    cashier: Es bediente Sie | Bediener
    description: Artikel
    quantity: Menge | Anz
    unit_price: Preis
    amount: EUR | Betrag
    subtotal: Zwischensumme
    discount: Rabatt
    total: Summe | Gesamt | Zu zahlen | Summe EUR
    cash: Gegeben | Bar
    change: Rückgeld | Zurück
    net: Netto | Nettoumsatz
    tax: "MwSt {rate}% | enth. MwSt"
    points: Punkte gesamt
    terminal: Terminal-ID | TSE-Transaktion
    remarks: Vielen Dank für Ihren Einkauf | Umtausch nur mit Bon bis {return_by} | Mo-Sa 8-20 Uhr
