title: Hotel booking | Reservation Confirmation | Guest Folio
style: bill
languages: [en-US, en-GB]
rules: [{ order: [arrival, departure] }]
blocks:
  - is: letterhead
    items: |
      hotel! ; text The {place} Hotel | {place} Inn & Suites ; Hotel | Property ; The hotel's name.
      hotel_address ; address ; Hotel address ; Where the hotel is, not the guest's address.
      desk ; phone ; Reservations | Tel
  - is: parties
    addressee: true
    items: |
      guest! ; person ; Guest name | Guest | Reserved for | Lead guest ; Who stays, not who booked.
      guest_address ; address ; ^Address | Address
  - is: pairs
    heading: Your stay | Booking details
    items: |
      number! ; id ; Confirmation number | Booking reference | Conf. # | Reservation ID ; The number of the booking.
      loyalty ; id ; Membership number | Folio number
      period ; range arrival departure ; Stay | Dates of stay | Stay dates
      arrival! ; date 0 0 ; Check-in | Arrival | Arrival date | Arrive ; The day of arrival.
      departure ; date 4 4 ; Check-out | Departure | Departure date | Depart ; The day of leaving.
      booked ; date -60 -9 ; Booking date | Booked on
      booker ; person ; Booked by
      room ; text King, city view | Twin Standard | Junior Suite ; Room type | Accommodation | Category ; The kind of room.
      door ; text <101-930> ; Room number | Room no
      adults ; integer 1 4 ; Adults | Number of adults | Guests ; How many adults stay.
  - is: table
    name: charges
    heading: Charges | Your account
    rows: [2, 18]
    sums: [amount]
    items: |
      date! ; date 0 4 ; Date | Day ; The day of the charge.
      description! ; text Room charge | City tax | Breakfast + Check #### | Parking | Laundry | Total fitness pass ; Description | Item | Details ; What was charged.
      reference? ; text ##### ; Reference
      amount! ; money 4 260 ; Amount | Charges | Debit ; The amount charged.
  - is: totals
    items: |
      total! ; money = charges.amount ; Total | Total charges | Total for stay | Total price ; The cost of the whole stay, before any deposit.
      deposit ; deduction = total * 0.25 ; Deposit | Prepaid | Advance payment ; What was paid ahead, negative only if printed so.
      balance ; money = total - deposit ; Balance | Balance to pay
  - { is: notes, text: Check-in is from 3 pm and check-out by 11 am. | Cancel free of charge until two days before arrival. | The guest is liable for the total if the company does not pay. }
