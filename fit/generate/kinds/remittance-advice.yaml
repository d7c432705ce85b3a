title: Remittance advice | Payment Advice | Notice of Payment {number}
style: bill
languages: [en-GB, en-US]
rules: [{ sum: [invoices.paid], equals: total }]
blocks:
  - is: letterhead
    items: |
      payer! ; org ; Payer | Paid by ; The business that pays.
      payer_address ; address ; Address
  - is: pairs
    items: |
      number! ; id ; Payment number | Payment reference | Remittance no | EFT ref ; The number of the payment, not of an invoice.
      date! ; date 0 0 ; Payment date | Date | Paid on | Value date ; The day of payment.
      vendor ; id ; Vendor number | Supplier ID | Your account with us ; The payer's number for the payee.
      method ; enum Transfer | Check | Card ; Payment method | Paid via | Method ; How it is paid.
      account ; text ****#### ; Bank account
  - is: parties
    addressee: true
    items: |
      payee! ; org ; Payee | Paid to | Supplier | Beneficiary ; The business that is paid.
      payee_address ; address ; Payee address | ^Address ; The payee's address.
  - { is: notes, text: "We have paid {total} for the invoices below. | Allow three days from the payment date for the amount to arrive." }
  - is: table
    name: invoices
    heading: Invoices paid | Documents settled
    rows: [1, 32]
    sums: [paid, gross, discount]
    sections: "Site ### | Head office | Depot ##"
    items: |
      invoice! ; text INV-##### | ###### ; Invoice number | Your reference | Invoice | Document no ; The invoice that is paid.
      ours ; text 51######## ; Our reference | Voucher
      dated ; date -70 -10 ; Invoice date | Doc date | Date ; The day of that invoice.
      gross ; money 50 6000 ; Invoice amount | Gross amount | Original amount ; The invoice's full amount.
      discount? ; money = gross * 0.02 ; Discount | Amount withheld
      paid! ; money = gross - discount ; Amount paid | Net amount | Payment ; What is paid on it.
  - is: totals
    items: |
      total! ; money = invoices.paid ; Total paid | Payment total | Total | Total remitted ; The whole payment.
