title: Calibration certificate | Certificate of Calibration | Certificate {number}
style: form
languages: [en-GB, en-US]
rules: [{ order: [done, due] }]
blocks:
  - is: letterhead
    items: |
      lab! ; text {place} Metrology {legal_form} ; Laboratory | Issued by ; Who calibrated the instrument.
      lab_address ; address ; Address
  - is: pairs
    items: |
      number! ; id ; Certificate number | Certificate no | Report ID ; The number of this certificate.
      customer ; org ; Customer | Submitted by | Client | Calibrated for ; Who owns the instrument.
      order ; id ; Customer order number | Job number
      received ; date -9 -3 ; Date received
      done! ; date 0 0 ; Calibration date | Date of calibration | Calibrated on | Cal. date ; The day of calibration.
      due ; date 365 365 ; Due date | Next calibration | Recalibrate by | Cal. due ; When the instrument is next due.
  - is: pairs
    heading: Instrument | Unit under test
    items: |
      maker ; org ; Manufacturer | Make | Mfr ; Who made the instrument.
      model ; text ??-### | ???#### ; Model | Model number | Type ; The instrument's model.
      serial! ; id ; Serial number | S/N | Serial | Instrument serial no ; The instrument's serial, not the standard's.
      asset ; id ; Asset number
      outcome ; enum Pass | Fail | Adjusted ; Result | Outcome | Condition as left ; How the calibration ended.
  - is: pairs
    heading: Reference standard | Standard used
    items: |
      standard! ; id ; Standard serial number | ^Serial number
      standard_due ; date 30 300 ; Standard due date | ^Due date
      warmth ; decimal 19 24 °C ; Temperature | Ambient temperature | Room temp. ; The room's temperature.
  - is: table
    name: readings
    heading: Readings | Measurements
    rows: [3, 9]
    sections: Rising | Falling
    items: |
      nominal! ; integer 10 900 ; Nominal | Applied value | Set point ; The value applied.
      error~ ; decimal 0 1
      measured! ; decimal = nominal + error ; Measured | Reading | Indicated value ; What the instrument showed.
      deviation ; decimal = error ; Error | Deviation ; The difference.
      tolerance ; decimal 1 2 ; Tolerance | Uncertainty
  - is: signatures
    items: |
      technician ; person ; Technician | Calibrated by | Performed by ; Who did the work, not who approved it.
      approver ; person ; Approved by | Quality manager
