currency: EUR
lists:
  date_format: DD/MM/YYYY | DD/MM/YY | D MMMM YYYY | DD-MM-YYYY
  money_format: 9 € | 9 € | 9 EUR | 9
  negative_format: "-9"
  colon: "_:"
  rates: 20 | 20 | 10
  tax_id: "FR ## #########"
  legal_form: SARL | SAS | SA
  place: "{person.lastName}"
  trade: Bâtiment | Informatique | Transports | Conseil | Imprimerie
  shop: Boulangerie {place} | Brasserie {place} | Épicerie {place} {legal_form}
  address: "<1-180> {location.street} // ##### {town}"
  phone: "01 ## ## ## ## | +33 4 ## ## ## ##"
  goods: Main d'œuvre | Ramette papier A4 | Hébergement du site + Formule annuelle {year} | Frais de déplacement | Fourniture et pose d'un ballon d'eau chaude, avec dépose de l'ancien appareil | Câble réseau <2-20> m | Formation sur site | Cartouche noire ??## | Peinture mate 10 L
  groceries: Baguette tradition | Café crème | Eau minérale 1,5L | Plat du jour | Croissant | Comté 200g | Tarte citron
  units: pce | h | jour | lot
  terms: 30 jours fin de mois | À réception | 45 jours nets
  tender: Carte bancaire | CB
  slogan: À votre service depuis 19## | Le goût du travail bien fait | Bienvenue
  name_label: Nom
  carried_forward: À reporter
  brought_forward: Report
  continued: Suite au verso
  page_number: Page @ sur @ | @/@
  footer: "SIRET ### ### ### ##### | Capital de ## 000 €"
  small_print: Indemnité forfaitaire pour frais de recouvrement de 40 €. | Pas d'escompte pour paiement avant la date d'échéance.
translations:
  invoice:
    title: Facture | Facture | Facture n° {invoice_number} | Facture {invoice_number} du {issue_date}
    supplier_address: Adresse
    supplier_phone: Tél.
    supplier_tax: N° TVA | TVA intracommunautaire
    invoice_number: N° de facture | Facture n° | Numéro | Numéro de facture
    issue_date: Date | Date de facture | Date d'émission | Émise le
    due_date: Échéance | Date d'échéance | À régler avant le | Date limite de paiement
    po_number: Bon de commande | N° de commande | Votre commande
    account: Code client | N° client
    order_date: Date de commande
    delivered: Date de livraison
    delivery_note: Bon de livraison | Devis n°
    payment_terms: Conditions de règlement | Conditions de paiement
    contact: Votre contact | Commercial
    customer: Facturé à | Client | Adresse de facturation | Destinataire
    customer_address: Adresse
    customer_tax: N° TVA client
    ship: Livré à | Adresse de livraison
    ship_address: Adresse
    code: Réf. | Code article
    description: Désignation | Description | Libellé
    quantity: Qté | Quantité
    unit: Unité
    unit_price: Prix unitaire HT | P.U. HT | Prix unit.
    line_rate: "% TVA | Taux TVA"
    amount: Montant HT | Total HT | Montant
    subtotal: Total HT | Sous-total | Montant hors taxes
    shipping: Frais de port
    tax: TVA {rate} % | Total TVA | Montant TVA
    total: Total TTC | Montant TTC | Total de la facture
    open: Reste à payer | Solde dû
    paid: Acompte versé | Déjà réglé
    bank_account: IBAN
    remarks: Merci de régler {total} avant le {due_date}. | Rappelez le numéro de facture avec votre règlement. | TVA acquittée sur les encaissements. | Merci de votre confiance.
  receipt:
    title: Ticket de caisse | Note
    company_phone: Tél.
    company_tax: TVA
    number: Ticket n° | Ticket
    date: Date | Le | -
    clock: Heure | -
    till: Caisse | Table
    cashier: Servi par
    description: Article
    quantity: Qté
    unit_price: P.U.
    amount: Montant
    subtotal: Sous-total
    discount: Remise
    total: Total TTC | Total | Net à payer | À payer
    cash: Espèces | Reçu
    change: Rendu | Monnaie
    net: Total HT | HT
    tax: "TVA {rate}% | Dont TVA"
    points: Total points
    terminal: N° auto
    remarks: Merci de votre visite | Échange possible jusqu'au {return_by} | Ticket à conserver
