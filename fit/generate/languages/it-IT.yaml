currency: EUR
lists:
  date_format: DD/MM/YYYY | DD-MM-YYYY | DD/MM/YY | D MMMM YYYY
  money_format: € 9 | 9 € | EUR 9 | 9
  negative_format: "-9"
  rates: 22 | 22 | 10
  tax_id: "IT########### | ###########"
  legal_form: S.r.l. | S.p.A. | S.n.c.
  place: "{person.lastName}"
  trade: Impianti | Forniture | Trasporti | Arredi
  shop: Trattoria {place} | Bar {place} | Alimentari {place} {legal_form}
  address: "Via {person.firstName} {place}, <1-120> // ##### {town} (MI) | Corso {place} <1-90> // ##### {town}"
  phone: "02 ####### | +39 06 ########"
  goods: "Manodopera | Carta A4, 5 risme | Canone di assistenza + Contratto n. #### | Diritto di chiamata | Fornitura e posa di caldaia a condensazione con smaltimento della precedente | Cavo di rete <2-20> m | Consulenza tecnica | Toner nero ??## | Scaffale in acciaio"
  groceries: Caffè | Cornetto | Acqua naturale 1L | Coperto | Pizza margherita | Pane | Mozzarella 125g
  units: pz | ore | nr
  terms: 30 gg data fattura | Rimessa diretta | 60 gg fine mese
  tender: Bancomat
  slogan: Dal 19## al vostro fianco | Benvenuti
  name_label: Denominazione | Nome
  carried_forward: A riportare
  brought_forward: Riporto
  continued: Segue
  page_number: Pagina @ di @ | Pag. @
  footer: "REA ###### | Cap. soc. € ##.000 i.v."
  small_print: Copia di cortesia della fattura elettronica. | Reclami entro 8 giorni dalla data di consegna.
translations:
  invoice:
    title: Fattura | Fattura | Fattura n. {invoice_number} del {issue_date}
    supplier_address: Sede
    supplier_phone: Tel.
    supplier_tax: P. IVA | Partita IVA
    invoice_number: Numero fattura | Fattura n. | N. documento | Numero
    issue_date: Data | Data fattura | Data documento
    due_date: Scadenza | Data di scadenza | Da pagare entro il
    po_number: Vs. ordine | Numero ordine | Ordine di acquisto
    account: Codice cliente
    order_date: Data ordine
    delivered: Data consegna | Data DDT
    delivery_note: DDT n.
    payment_terms: Condizioni di pagamento | Pagamento
    contact: Agente
    customer: Cliente | Spett.le | Intestatario | Fatturare a
    customer_address: Indirizzo
    customer_tax: P. IVA cliente | ^P. IVA
    ship: Destinazione merce | Luogo di consegna
    ship_address: Indirizzo
    code: Codice | Cod. art.
    description: Descrizione | Articolo
    quantity: Quantità | Q.tà
    unit: U.M.
    unit_price: Prezzo unitario | Prezzo
    line_rate: IVA % | Aliq.
    amount: Importo | Totale | Prezzo totale
    subtotal: Imponibile | Totale imponibile | Totale merce
    shipping: Spese di trasporto
    tax: IVA {rate}% | Totale IVA | Imposta
    total: Totale fattura | Totale documento | Totale
    open: Residuo da pagare
    paid: Acconto
    bank_account: IBAN
    remarks: Si prega di versare {total} entro il {due_date}. | Indicare il numero fattura nella causale. | Grazie per averci scelto.
  receipt:
    title: Documento commerciale | Scontrino
    company_phone: Tel.
    company_tax: P.IVA
    number: Documento n. | Scontrino n.
    date: Data | -
    clock: Ora | -
    till: Cassa | Tavolo
    cashier: Operatore
    description: Descrizione
    quantity: Q.tà
    unit_price: Prezzo
    amount: Importo
    subtotal: Subtotale
    discount: Sconto
    total: Totale complessivo | Totale | Totale euro
    cash: Contanti | Pagamento contante
    change: Resto
    net: Imponibile
    tax: "di cui IVA | IVA {rate}%"
    points: Totale punti
    terminal: RT
    remarks: Arrivederci e grazie | Cambi entro il {return_by}
