title: Laboratory report | Test Results | Final Report
style: bill
languages: [en-US, en-GB]
lists:
  assay: Glucose = mg/dL = 70 - 99 | Sodium = mmol/L = 135 - 145 | Cholesterol, total = mg/dL = < 200 | Hemoglobin = g/dL = 12.0 - 16.0 | Vitamin D, 25-hydroxy = ng/mL = 30 - 100 | ALT = U/L = 7 - 56 | Ferritin = ng/mL = 20 - 250 | Total protein = g/L = 60 - 83 | Thyroid stimulating hormone, third generation = mIU/L = 0.4 - 4.0 | Urea = mg/dL = 7 - 20 | Chloride = mmol/L = 98 - 107 | Vitamin B12 = pg/mL = > 200
blocks:
  - is: letterhead
    items: |
      lab! ; text {place} Diagnostics {legal_form} | {place} Clinical Laboratory ; Laboratory | Lab name ; The laboratory that ran the tests.
      lab_address ; address ; Address
      director ; person ; Director
  - is: pairs
    heading: Patient
    items: |
      patient! ; person ; Patient name | Patient | ^Name ; Who was tested, not the doctor.
      born ; date -25000 -7000 ; Date of birth | DOB | Born ; The patient's birthday.
      sex ; enum Female | Male ; Sex | Gender ; The patient's sex.
      record ; id ; Patient ID | MRN | Medical record number | ^ID ; The patient's number, not the specimen's.
  - is: pairs
    heading: Specimen
    items: |
      specimen! ; id ; Specimen ID | Accession number | Sample no | Lab ref | ^ID ; The sample's number.
      collected ; date -4 -3 ; Collection date | Collected | Date drawn | Sampled on ; The day the sample was taken.
      received ; date -2 -1 ; Received | Date received
      reported ; date 0 0 ; Report date | Reported | Date of report | Released ; The day of this report.
  - is: pairs
    heading: Ordered by | Physician
    items: |
      doctor ; text Dr. {person.firstName} {person.lastName} ; Ordering physician | Physician | Requested by | Referring doctor | ^Name ; Who ordered the tests.
      client ; id ; Client number | Physician ID
  - is: table
    name: results
    heading: Results | Tests
    rows: [3, 11]
    sections: Chemistry | Special chemistry | Other tests
    items: |
      entry~ ; text {assay}
      test! ; part entry 0 ; Test | Analyte | Test name | Investigation ; What was measured.
      result! ; decimal 1 180 ; Result | Value | Current result ; The value now, not the previous one.
      previous? ; decimal 1 180 ; Previous result | Prior
      unit ; part entry 1 ; Unit | Units ; The unit of the result.
      normal ; part entry 2 ; Reference range | Normal range | Ref. interval ; The normal range as printed.
  - { is: notes, heading: Comments, text: Results apply only to the specimen as received. | The patient should discuss each result with the ordering physician. | End of report }
