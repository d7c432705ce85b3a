title: Mortgage statement | Home Loan Statement | Monthly Billing Statement
style: bill
blocks:
  - is: letterhead
    items: |
      servicer! ; bank ; Lender | Servicer ; Who collects the payments.
      servicer_address ; address ; Address
  - is: pairs
    items: |
      loan! ; account_id ; Loan number | Account number | Loan ID | Mortgage no ; The number of the loan.
      date ; date 0 0 ; Statement date | Date | Prepared on ; The day of the statement.
      due! ; date 14 18 ; Due date | Payment due date | Next payment due ; When the payment is due.
  - is: parties
    addressee: true
    items: |
      borrower! ; person ; Borrower | Customer | Mortgagor ; Who owes the loan.
      borrower_address! ; address ; ^Mailing address | Mail to
  - is: pairs
    heading: Account information | Your loan
    items: |
      property ; address ; Property address | Property | Secured on ; The mortgaged property, not the mailing address.
      owed! ; money 60000 500000 ; Principal balance | Outstanding principal | Unpaid principal | Loan balance ; The principal still owed, not the original amount.
      original ; limit 520000|600000 ; Original principal balance | Original loan amount
      percent ; decimal 3 8 % ; Interest rate | Rate | Current annual rate ; The yearly rate in percent.
      held ; money 200 5000 ; Escrow balance | Held in escrow ; What the escrow account holds.
      matures ; date 4000 9000 ; Maturity date | Final payment date ; When the loan ends.
  - is: totals
    heading: Explanation of amount due | This month's payment
    items: |
      principal! ; money 200 900 ; Principal
      interest! ; money = owed * percent / 1200 ; Interest
      escrow? ; money 150 600 ; Escrow | Escrow (taxes and insurance)
      total! ; money = principal + interest + escrow ; Amount due | Total amount due | Total payment due ; What must be paid now.
  - is: matrix
    heading: Past payments
    columns: [Paid last month | Last payment, Paid year to date | Paid this year]
    items: |
      a! ; money = principal * 0.99 ; Principal
      a_ytd ; money = a * 6 ; Principal paid year to date | YTD principal ; Principal repaid this year.
      b! ; money = interest * 1.01 ; Interest
      b_ytd ; money = b * 6 ; Interest paid year to date | YTD interest ; Interest paid this year.
  - { is: stub, text: loan | due | total }
