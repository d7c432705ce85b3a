title: Bank statement | Account Statement | Business Checking | Your statement
style: bill
languages: [en-US, en-US, en-GB]
rules: [{ order: [start, end] }]
blocks:
  - is: letterhead
    items: |
      issuer! ; bank ; Bank | Bank name ; The bank that keeps the account.
      branch_address ; address ; Branch address
      service ; phone ; Customer service | Telephone banking
  - is: pairs
    items: |
      account! ; account_id ; Account number | Account no | Account | Primary account | Checking account # ; The number of the account, not the routing number.
      period ; range start end ; Statement period | Period | For the period | Statement dates | Activity from
      start ; date -31 -29 ; Period start | From | Statement begins | Opening date ; The first day that the statement covers.
      end! ; date 0 0 ; Period end | Statement date | Through | Closing date | Statement ending ; The last day that the statement covers.
      routing ; text ######### ; Routing number | Branch number
      next ; date 30 31 ; Next statement date
  - is: parties
    addressee: true
    items: |
      holder! ; anyone ; Account holder | Customer | Prepared for | Account owner ; Who owns the account, without the address.
      holder_address ; address ; Mailing address | ^Address ; The holder's address, not the bank's.
  - is: totals
    heading: Account summary | Balance summary | At a glance
    items: |
      opening! ; money 4000 30000 ; Opening balance | Beginning balance | Previous balance | Balance on {start} | Starting balance | Balance last statement ; The balance at the start of the period.
      credits ; money = transactions.credit ; Total deposits | Total credits | Deposits and other credits | Money in | Additions | Paid in ; All money paid in during the period.
      debits ; deduction = transactions.debit ; Total withdrawals | Total debits | Withdrawals and other debits | Money out | Subtractions ; All money paid out, negative only if printed so.
      closing! ; money = opening + credits - debits ; Closing balance | Ending balance | New balance | Balance on {end} | Balance this statement ; The balance at the end of the period, not the average.
  - is: pairs
    heading: Interest and fees | Other information
    items: |
      average ; money 3000 20000 ; Average balance | Minimum balance | Average daily balance
      interest_ytd ; money 1 90 ; Interest year to date | Interest paid YTD | Interest paid this year ; Interest paid so far this year.
      overdraft ; limit 500|1000|2500 ; Overdraft limit
  - is: table
    name: transactions
    heading: Transactions | Account activity | Transaction detail
    rows: [4, 34]
    items: |
      date! ; date -28 0 yearless ; Date | Posted | Posting date | Trans. date ; The day of the transaction. Balances are not rows.
      description! ; text Card purchase {shop} | Direct debit {org} + Ref ######## | Transfer {person} | ACH {org} ID ########## batch settlement of the day | Online transfer, account ending #### | POS {shop} + {town}, card #### ; Description | Details | Transaction | Narrative ; The transaction's text, wrapped lines joined.
      reference? ; text ###### ; Reference | Check number
      amount! ; movement 5 900 ; Amount | Transaction amount | Debit/credit | Withdrawal or deposit ; The amount, negative only if printed so.
      debit ; debit amount ; Withdrawals | Debits | Paid out | Money out
      credit ; credit amount ; Deposits | Credits | Paid in | Money in
      balance ; balance opening amount ; Balance | Running balance | Daily balance ; The balance after the transaction.
  - is: notes
    heading: Important information | Balancing your account
    text: Keep a minimum balance of 1,500.00 to avoid the monthly fee. | Add deposits made after the statement date to the ending balance. | Give us your name and account number when you report an error.
