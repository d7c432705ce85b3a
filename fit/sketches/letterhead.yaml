forms:
  issuer: {
    fields: [
      { key: name, label: Company, type: text, hint: letterhead },
      { key: address, label: Address, type: address, hint: letterhead },
    ],
    }

cases:
  - name: an issuer named only at the foot is doubted
    form: issuer
    pages:
      - |
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        Birchwood Supply LLC
        No 12, Jalan Kenari 5,
        Bandar Puchong Jaya,
        47100 Puchong
    drafts:
      - flag: [name] # offered: Birchwood Supply LLC

  - name: an address low on the page stays whole
    form: issuer
    pages:
      - |
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        1  2.00
        Birchwood Supply LLC
        No 12, Jalan Kenari 5,
        Bandar Puchong Jaya,
        47100 Puchong
    drafts:
      - fields: { address: "No 12, Jalan Kenari 5, Bandar Puchong Jaya, 47100 Puchong" }

  - name: the letterhead gives the registered name and the whole address, without numbers and contacts
    form: issuer
    pages:
      - |2
            Happy Larch
        LARCH FOODS SDN BHD (123456-X)
        12, JALAN CONTOH 3,
        40000 KOTA BARU,
        NEGERI LAUT.
        TEL: 03-1234 5678
        TAX INVOICE
    drafts:
      - fields: { name: LARCH FOODS SDN BHD, address: "12, JALAN CONTOH 3, 40000 KOTA BARU, NEGERI LAUT." }

  - name: the letterhead is found after a blank page
    form: issuer
    pages:
      - ""
      - |
        LARCH FOODS SDN BHD
        TAX INVOICE
    drafts:
      - fields: { name: LARCH FOODS SDN BHD }

  - name: the letterhead joins a name that wraps before its legal form
    form: issuer
    pages:
      - |
        LARCH BOOKS AND MAPS
        PTY LTD
        4 Mill Road
    drafts:
      - fields: { name: LARCH BOOKS AND MAPS PTY LTD }

  - name: the letterhead passes over the title, the other column and the customer
    form: issuer
    pages:
      - |
        INVOICE                        Invoice no: 7
        Larch Studio                   Date: 3 May 2026
        4 Mill Road
        Eastvale, ZZ 20411

        Bill to
        Alder Tools Inc.
    drafts:
      - fields: { name: Larch Studio, address: "4 Mill Road Eastvale, ZZ 20411" }

  - name: the letterhead takes an address from its first line, and no greeting after it
    form: issuer
    pages:
      - |
        KEDAI TAMAN BIRU
        KM 4 BUKIT BIRU,
        SUNGAI MERAH
        40000 KOTA BARU
        THANK YOU FOR SHOPPING
    drafts:
      - fields: { name: KEDAI TAMAN BIRU, address: "KM 4 BUKIT BIRU, SUNGAI MERAH 40000 KOTA BARU" }

  - name: the letterhead takes no branch for the start of the address
    form: issuer
    pages:
      - |
        LARCH FOODS LTD
        LARCH PLAZA
        4 Mill Road
        Tel 555 0100
    drafts:
      - fields: { address: "4 Mill Road" }

  - name: the letterhead reads a Chinese shop
    form: issuer
    pages:
      - |
        欢迎光临
        云溪生活超市
        地址：云溪市青禾路8号
        电话：0571-12345678
    drafts:
      - fields: { name: 云溪生活超市, address: 云溪市青禾路8号 }

  - name: the letterhead doubts a name that nothing singles out
    form: issuer
    pages:
      - |
        Blue Heron
        Fresh Every Day
        4 Mill Road
    drafts:
      - flag: [name]

  - name: the letterhead gives way to a label
    form: { fields: [{ key: name, label: Supplier, type: text, hint: letterhead }] }
    pages:
      - |
        Portal Print Ltd
        Supplier: Larch Studio
    drafts:
      - fields: { name: Larch Studio }

  - name: the letterhead does not give way to a label that could be any party's
    form: issuer
    pages:
      - |
        Larch Foods Ltd
        4 Mill Road
        Tel 555 0100

        Company: Alder Tools
        Address: 9 Dock Lane
    drafts:
      - fields: { name: Larch Foods Ltd, address: "4 Mill Road" }

  - name: the letterhead takes no title for a name
    form: issuer
    pages:
      - |
        电子发票（普通发票）
        发票号码：1
    drafts:
      - fields: { name: null, address: null }
