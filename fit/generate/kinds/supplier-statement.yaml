title: Statement of account | Statement | Customer Ledger
style: bill
languages: [en-GB, en-US]
blocks:
  - is: letterhead
    items: |
      supplier! ; org ; Supplier | Creditor ; The business that sent the statement.
      supplier_address ; address ; Address
      supplier_phone ; phone ; Phone | Tel | Accounts phone ; The supplier's telephone, not its fax.
      fax ; phone ; Fax
  - is: parties
    addressee: true
    items: |
      customer! ; org ; Customer | Statement for | To | Account name ; The business that owes the money.
      customer_address! ; address ; ^Address | Address
      remit ; org ; Remit to | Pay to our factor
      remit_address! ; address ; ^Address | Address
  - is: pairs
    items: |
      date! ; date 0 0 ; Statement date | As at | Date | As of ; The day of the statement.
      account ; id ; Account number | Customer code | Account ref | Your account ; The customer's account with the supplier.
      limit ; limit 20000|50000 ; Credit limit | Approved credit ; The most that may be owed.
      last_paid ; date -90 -70 ; Last payment date | Last statement date
      opening! ; money 9000 20000 ; Opening balance | Balance forward | Previous balance ; What was owed before these entries.
  - is: table
    name: entries
    heading: Entries | Account activity
    rows: [3, 24]
    sums: [debit, credit]
    items: |
      day! ; date -60 0 ; Date | Doc. date | Entry date ; The day of the entry.
      document! ; text ??-##### | ####### ; Reference | Document | Doc no | Our ref ; The document's number.
      project? ; town ; Site | Branch
      amount~ ; movement 50 1500
      debit! ; debit amount ; Debit | Charges | Invoiced ; The amount charged, if any.
      credit! ; credit amount ; Credit | Payments | Received ; The amount paid, if any.
      balance ; balance opening debit - credit ; Balance | Outstanding
  - is: pairs
    heading: Aged balance | Ageing
    items: |
      owed! ; money = opening + entries.debit - entries.credit ; Total due | Amount due | Balance due | Total outstanding | Please pay ; All that is owed.
      current ; money = owed * 0.6 ; Current | Not yet due ; The part that is not overdue.
      thirty ; money = owed * 0.3 ; 1-30 days | 30 days
      older ; money = owed - current - thirty ; Over 30 days | 31+ days | Older ; The part more than 30 days overdue.
  - { is: stub, text: account | date | owed }
