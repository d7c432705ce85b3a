key: cn-receipt
title: 收款收据
locale: zh-CN
repeats: true
identity: [payee, receipt_number]
fields:
  - { key: receipt_number, label: 收据编号, aliases: [收据号, 收据号码, 票据号码, 单号, 编号, "No"], type: text }
  - { key: date, label: 日期, aliases: [收款日期, 开票日期, 入账日期, 交易时间], type: date, required: true }
  - { key: payer, label: 交款单位, aliases: [交款人, 付款单位, 付款人, 缴款单位, 缴款人, 客户名称, 今收到], type: text }
  - { key: payee, label: 收款单位, aliases: [收款方, 商户名称], type: text }
  - { key: purpose, label: 收款事由, aliases: [事由, 款项内容, 摘要, 交来], type: text }
  - { key: amount, label: 金额, aliases: [合计金额, 金额合计, 收款金额, 实收金额, 合计, 人民币, 小写], type: money, currency: CNY, required: true }
  - key: payment_method
    label: 收款方式
    aliases: [付款方式, 支付方式, 结算方式]
    type: enum
    options:
      - { value: cash, label: 现金 }
      - { value: transfer, label: 转账, aliases: [银行转账, 汇款, 电汇] }
      - { value: cheque, label: 支票 }
      - { value: card, label: 刷卡, aliases: [银行卡, POS] }
      - { value: wechat, label: 微信, aliases: [微信支付] }
      - { value: alipay, label: 支付宝 }
