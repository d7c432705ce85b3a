title: Shop receipt | Receipt | Sales receipt | Tax invoice
style: till
languages: [en-GB, de-DE, fr-FR, en-US, es-ES, it-IT, pt-BR, nl-NL, ja-JP, zh-CN, zh-TW]
weight: 6
builtin: receipt
means: { company: seller.name, number: invoice.number, date: invoice.date, total: invoice.total, tax: invoice.tax, description: line.name, quantity: line.quantity, amount: line.amount }
blocks:
  - is: letterhead
    items: |
      company! ; shop ; Merchant | Company | Store ; The business that issued the receipt.
      address ; address ; Address | Store address ; The postal address of that business.
      company_phone ; phone ; Tel | Phone
      company_tax ; tax_id ; Tax ID | {tax_word} reg no
  - is: pairs
    items: |
      number ; text #### | ###### | ##-####-#### ; Receipt number | Receipt no | Bill no | Trans # | Slip | Invoice no ; The number of this receipt, not of the till.
      date! ; date 0 0 ; Date | Receipt date | - | - ; The day of the purchase.
      clock ; time ; Time | -
      till ; integer 1 20 ; Register | Till | Lane
      cashier ; person ; Cashier | Served by
      rate~ ; integer {rates}
      factor~ ; decimal = 1 + rate / 100
      return_by~ ; date 14 30
  - is: table
    name: items
    heading: Items
    rows: [1, 12]
    items: |
      description! ; text {groceries} ; Item | Description ; What was bought.
      quantity ; integer 1 4 ; Quantity | Qty ; How many were bought.
      unit_price ; money 1 18 ; Price | Each
      amount! ; money = quantity * unit_price ; Amount | Total ; The line's total.
  - is: totals
    items: |
      subtotal ; money = items.amount ; Subtotal | Sub total | Item total
      discount? ; deduction = subtotal * 0.1 ; Discount | Total savings | Coupon
      total! ; money = subtotal - discount ; Total | Amount due | Grand total | Total to pay | Balance due | Total incl. {tax_word} | Net total ; What the customer had to pay, not the cash handed over.
      notes~ ; integer = total / 10 + 1
      cash! ; money = notes * 10 ; Cash | Tendered | Cash received | Total tendered
      change! ; money = cash - total ; Change | Change due
  - is: totals
    items: |
      net ; money = total / factor ; Net | Total excl. {tax_word} | Taxable
      tax ; money = total - net ; Tax | Tax included | {tax_word} {rate}% | Total {tax_word} ; The amount of tax within the total.
  - is: pairs
    items: |
      points ; integer 10 900 ; Total points | Points balance
      terminal ; text ######## ; Terminal | Member no
  - is: notes
    name: remarks
    text: Thank you, please come again | Returns accepted until {return_by} | Keep your receipt | Open daily 8:00 - 22:00 | Win 500 points! Tell us about your visit
