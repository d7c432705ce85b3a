forms:
  sum: { fields: [{ key: sum, label: 合同金额, type: money }] }
  vat-total: { fields: [{ key: total, label: 价税合计, type: money, aliases: [小写] }] }
  total: { fields: [{ key: total, label: Total, type: money, aliases: [Grand total, Amount due], means: invoice.total }] }
  funding: {
    fields: [
      { key: total, label: 总投资, type: money },
      { key: own, label: 自筹资金, type: money },
    ],
    }
  price-rent: {
    fields: [
      { key: price, label: 合同总价, type: money },
      { key: rent, label: 租金, type: money },
    ],
    }
  invoice: {
    fields: [
      { key: net, label: Subtotal, type: money, means: invoice.net },
      { key: tax, label: VAT, type: money, means: invoice.tax },
      { key: total, label: Total, type: money, aliases: [Total due], means: invoice.total },
    ],
    }
  invoice-terms: {
    fields: [
      { key: net, label: Subtotal, type: money, means: invoice.net },
      { key: tax, label: VAT, type: money, means: invoice.tax },
      { key: total, label: Total, type: money, aliases: [Total due], means: invoice.total },
      { key: terms, label: Terms, type: text },
    ],
    }
  total-2: { fields: [{ key: total, label: Total, type: money }] }

cases:
  - name: "in a sentence, sets an amendment against the first amount: 变更后合同金额：12万元"
    form: sum
    pages:
      - |
        合同金额：10万元
      - |
        变更后合同金额：12万元
    drafts:
      - flag: [sum] # 100000.00 against 120000.00

  - name: "in a sentence, sets an amendment against the first amount: 经协商，调整后的合同金额为12万元。"
    form: sum
    pages:
      - |
        合同金额：10万元
      - |
        经协商，调整后的合同金额为12万元。
    drafts:
      - flag: [sum] # 100000.00 against 120000.00

  - name: capitals that agree with the figures confirm them
    form: vat-total
    pages:
      - |
        价税合计（大写）  壹佰圆整    （小写）¥100.00
    drafts:
      - fields: { total: "100.00" }

  - name: capitals that differ from the figures are a conflict
    form: vat-total
    pages:
      - |
        价税合计（大写）  贰佰圆整    （小写）¥100.00
    drafts:
      - flag: [total] # 100.00 against 200.00

  - name: the total is not the balance after a payment of 40.00
    form: total
    pages:
      - |
        Total    100.00
        Payments    40.00
        Amount due    60.00
    drafts:
      - fields: { total: "100.00" }

  - name: the total is not the balance after a payment of 100.00
    form: total
    pages:
      - |
        Total    100.00
        Payments    100.00
        Amount due    0.00
    drafts:
      - fields: { total: "100.00" }

  - name: does not set another field's capitals against an amount
    form: funding
    pages:
      - |
        总投资：386万元    自筹资金：捌拾陆万元
    drafts:
      - fields: { total: "3860000.00", own: "860000.00" }

  - name: doubts a yearly amount as a total
    form: price-rent
    pages:
      - |
        合同总价：500元/年
        租金：40元/月
    drafts:
      - fields: { rent: "40.00" }
        flag: [price] # offered: 500.00

  - name: an amount in a table takes the tax that sums the rates
    form: { fields: [{ key: tax, label: VAT, type: money, means: invoice.tax }] }
    pages:
      - |
        VAT 7%    7.00
        VAT 19%   19.00
        Total VAT   26.00
    drafts:
      - fields: { tax: "26.00" }

  - name: an invoice's total is not the count of its items
    form: invoice
    pages:
      - |
        Total    12
        Total amount payable    £2,880.00
    drafts:
      - fields: { total: "2880.00" }

  - name: an invoice's total may be a whole number
    form: invoice
    pages:
      - |
        Total    120
        Amount due    20.00
    drafts:
      - fields: { total: "120.00" }

  - name: an invoice's total is not the balance of the account
    form: invoice
    pages:
      - |
        Invoice total    799.20
        Arrears    310.00
        Total due    1,109.20
    drafts:
      - fields: { total: "799.20" }

  - name: an invoice's total is the sum after tax, labelled Total
    form: invoice
    pages:
      - |
        Total    740.00
        VAT 8%    59.20
        Total    799.20
    drafts:
      - fields: { total: "799.20" }

  - name: an invoice's total is the sum after tax, labelled Gross total
    form: invoice
    pages:
      - |
        Total    740.00
        VAT 8%    59.20
        Gross total    799.20
    drafts:
      - fields: { total: "799.20" }

  - name: an invoice's total is the sum after tax, labelled To pay
    form: invoice
    pages:
      - |
        Total    740.00
        VAT 8%    59.20
        To pay    799.20
    drafts:
      - fields: { total: "799.20" }

  - name: an invoice's total stays if the tax under it is included
    form: invoice
    pages:
      - |
        Total    799.20
        VAT 8%    59.20
        Total excl. VAT    740.00
    drafts:
      - fields: { total: "799.20" }

  - name: an invoice's total is not a weight
    form: invoice
    pages:
      - |
        Total weight    980.00
        Please pay    799.20
    drafts:
      - fields: { total: "799.20" }

  - name: an invoice's total stands in the gross column of a row of totals
    form: invoice
    pages:
      - |
        +-------+--------+-------+--------+
        | Rate  | Net    | VAT   | Gross  |
        +-------+--------+-------+--------+
        | 20%   | 200.00 | 40.00 | 240.00 |
        +-------+--------+-------+--------+
        | 5%    | 100.00 | 5.00  | 105.00 |
        +-------+--------+-------+--------+
        | Total | 300.00 | 45.00 | 345.00 |
        +-------+--------+-------+--------+
    drafts:
      - fields: { net: "300.00", tax: "45.00", total: "345.00" }

  - name: an invoice's net amount and tax are not its terms of payment
    form: invoice-terms
    pages:
      - |
        Terms: Net 30
        Net due    120.00
    drafts:
      - fields: { terms: Net 30, net: null, tax: null, total: null }

  - name: an invoice's net amount and tax are not the amount that is taxed
    form: invoice
    pages:
      - |
        VAT 20% on 500.00      100.00
    drafts:
      - fields: { tax: "100.00" }

  - name: an invoice's net amount and tax may stand with a currency under a row of headers
    form: invoice
    pages:
      - |
        +--------------+-----------+------------+
        | Subtotal     | MwSt-Satz | Rabatt     |
        +--------------+-----------+------------+
        | CHF 2’400.00 | 8.1 %     | CHF 10.00  |
        +--------------+-----------+------------+
    drafts:
      - fields: { net: "2400.00" }

  - name: on a till receipt, takes the total after rounding
    form: total-2
    pages:
      - |
        Total  12.43
        Rounding  0.02
        Nett  12.45
        Cash  20.00
        Change  7.55
    drafts:
      - fields: { total: "12.45" }

  - name: on a till receipt, takes the total that the payment confirms
    form: total-2
    pages:
      - |
        Total  30.00
        Voucher  5.00
        Total  25.00
        Visa  25.00
    drafts:
      - fields: { total: "25.00" }

  - name: on a till receipt, passes over counts, savings and the tax summary
    form: total-2
    pages:
      - |
        Total items  2.00
        Total incl. tax  10.60
        Cash  10.60
        Total savings  1.00
        Tax summary
        Total  10.00   0.60
    drafts:
      - fields: { total: "10.60" }

  - name: on a till receipt, takes an unnamed figure that cash and change confirm
    form: total-2
    pages:
      - |
        Total excl. tax  20.00
        Tax  1.20
             21.20
        Cash  50.00
        Change  28.80
    drafts:
      - fields: { total: "21.20" }

  - name: on a till receipt, doubts a total that the payment contradicts
    form: total-2
    pages:
      - |
        Total  12.46
        Cash  12.45
        Change  0.00
    drafts:
      - flag: [total] # offered: 12.46

  - name: with no total, a payment that sums the items is taken
    form: total-2
    pages:
      - |
        Dept 1  14.00
        Dept 2  2.00
        Cash  16.00
    drafts:
      - fields: { total: "16.00" }

  - name: with no total, a payment for one item is doubted
    form: total-2
    pages:
      - |
        Dept 1  14.00
        Cash  16.00
    drafts:
      - flag: [total] # offered: 16.00

  - name: a subtotal is taken if the payment follows at once
    form: total-2
    pages:
      - |
        Subtotal  14.00
        Cash  20.00
    drafts:
      - fields: { total: "14.00" }

  - name: a subtotal is doubted if tax follows
    form: total-2
    pages:
      - |
        Subtotal  14.00
        Tax  1.00
        Cash  20.00
    drafts:
      - flag: [total] # offered: 14.00

  - name: on a till receipt, takes no sum after the change for a total whose own words were not read
    form: total-2
    pages:
      - |2
             21.20
        Cash  50.00
        Change  28.80
        Net of tax  20.00
    drafts:
      - fields: { total: "21.20" }

  - name: on a till receipt, adds up a split payment
    form: total-2
    pages:
      - |
        Sale total  60.00
        Cash  20.00
        Visa  40.00
        Change  0.00
    drafts:
      - fields: { total: "60.00" }

  - name: on a till receipt, takes no sentence for a payment
    form: total-2
    pages:
      - |
        Total  90.00
        Late payments will carry a fee of 5.00
    drafts:
      - fields: { total: "90.00" }

  - name: on a till receipt, reads a Chinese till
    form: { fields: [{ key: total, label: 合计, type: money }] }
    pages:
      - |
        合计：50.00
        优惠：5.00
        应收：45.00  实收：100.00
        找零：55.00
    drafts:
      - fields: { total: "45.00" }

  - name: on a till receipt, doubts a total whose rounded amount was not read
    form: total-2
    pages:
      - |
        Total  12.43
        Rounding  0.02
        Cash  20.00
    drafts:
      - flag: [total] # offered: 12.43
