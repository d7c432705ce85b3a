title: Supplier invoice | Invoice | Invoice | Tax Invoice | Invoice {invoice_number} | Sales Invoice
style: bill
languages: [en-US, de-DE, fr-FR, en-GB, es-ES, it-IT, en-US, pt-BR, nl-NL, en-GB, ja-JP, zh-CN, zh-TW]
weight: 13
builtin: invoice
means: { supplier: seller.name, supplier_tax: seller.tax_id, customer: buyer.name, invoice_number: invoice.number, issue_date: invoice.date, due_date: invoice.due_date, subtotal: invoice.net, tax: invoice.tax, total: invoice.total, description: line.name, quantity: line.quantity, unit_price: line.unit_price, amount: line.amount }
rules: [{ sum: [items.amount], equals: subtotal }, { product: [items.quantity, items.unit_price], equals: items.amount }, { order: [issue_date, due_date] }]
blocks:
  - is: letterhead
    items: |
      supplier! ; org ; Vendor name | Supplier | From | Seller ; The business that issued the invoice, not its customer.
      supplier_address ; address ; Vendor address
      supplier_phone ; phone ; Tel | Phone | Fax
      supplier_tax ; tax_id ; Vendor tax ID | Tax ID | Tax registration number ; The seller's tax or VAT number, not the buyer's.
  - is: pairs
    items: |
      invoice_number! ; id ; Invoice number | Invoice no | Invoice # | Document number | Number | Inv. No. | Our invoice ref | Invoice ; The seller's number for this invoice, not the order number.
      issue_date! ; date 0 0 ; Invoice date | Date | Date of issue | Issued | Billing date | Document date | Dated ; The day the invoice was issued.
      due_date ; date 7 60 ; Due date | Payment due | Pay by | Due | Please pay before | Net due date ; The printed day by which to pay.
      account ; id ; Customer number | Account number | Client ID
      rate~ ; integer {rates}
  - is: parties
    addressee: true
    items: |
      customer! ; anyone ; Customer name | Bill to | Sold to | Customer | Invoice to | Billing address | Client | To ; Who is billed, without the address, not who receives the goods.
      customer_address ; address ; Billing address | ^Address
      customer_tax ; tax_id ; Customer tax ID
      ship ; anyone ; Ship to | Deliver to | Service location | Job site
      ship_address! ; address ; Delivery address | ^Address
  - { is: repeat, text: total | due_date | invoice_number }
  - is: pairs
    items: |
      po_number ; id ; PO number | Purchase order | Customer PO | Your order | P.O. # | Your order number ; The buyer's purchase order number.
      order_date ; date -30 -6 ; Order date | PO date | Date ordered
      delivered ; date -5 -1 ; Ship date | Delivery date | Date of service
      delivery_note ; id ; Delivery note number | Quote number | Packing slip | Tracking number
      payment_terms ; terms ; Payment terms | Terms | Credit terms | Terms of payment ; The terms of payment as printed.
      contact ; person ; Salesperson | Account manager | Prepared by
  - is: table
    name: items
    heading: Line items | Details | Charges | Goods and services
    rows: [1, 26]
    sums: [amount]
    sections: "Materials | Labor | Order ##### | Other charges"
    items: |
      position ; position ; Line | # | No.
      code ; text ??-#### | ###### ; SKU | Part number | Code
      description! ; text {goods} ; Description | Item | Product or service | Details | Particulars | Activity ; The goods or service, wrapped lines joined.
      quantity ; quantity 1 24 ; Quantity | Qty | Units | Qty shipped | Hrs/Qty ; The number of units billed.
      unit ; units ; Unit | UOM
      unit_price ; money 2 600 ; Unit price | Price | Rate | Each | Unit cost | Price per unit ; The price of one unit.
      line_rate ; integer = rate ; Tax % | Tax rate
      amount! ; money = quantity * unit_price ; Amount | Line total | Total | Extended price | Net amount | Ext. ; The line's total.
  - is: totals
    items: |
      subtotal ; money = items.amount ; Subtotal | Net amount | Total before tax | Sub-total | Net total | Merchandise total | Total excl. {tax_word} ; The sum of the lines, before tax and shipping.
      shipping? ; money 5 60 ; Shipping | Freight | Shipping and handling | Delivery charge
      tax? ; money = subtotal * rate / 100 ; Tax | Tax amount | Total tax | {tax_word} | {tax_word} {rate}% | {tax_word} @ {rate}% on {subtotal} ; The amount of tax, not its rate.
      total! ; money = subtotal + shipping + tax ; Total | Invoice total | Grand total | Total amount | Total incl. {tax_word} | Total this invoice | Gross amount ; The total with tax, before any payment is taken off.
      paid? ; deduction = total * 0.3 ; Deposit received | Amount paid | Less payments
      open ; money = total - paid ; Balance due | Balance remaining | Left to pay
  - { is: repeat, text: subtotal | tax }
  - is: notes
    name: remarks
    text: Please pay by {due_date}. | Quote the invoice number with your payment. | Interest of 1.5% a month is added to any total unpaid after the due date. | Make checks payable to {supplier}. | Thank you for your business. | Questions about this invoice? Call {phone}.
  - is: pairs
    name: remittance
    heading: Payment details | How to pay | Remit to
    items: |
      bank_name ; bank ; Bank | Bank name
      bank_account ; iban ; IBAN | Bank account number
