key: contract
title: 合同
description: A contract between two parties, read to the end so that an amendment is seen.
locale: zh-CN
read: all
identity: [contract_number]
fields:
  - { key: contract_number, label: 合同编号, aliases: [合同号, 协议编号, Contract number, Contract no, Agreement no], type: text }
  - { key: subject, label: 项目名称, aliases: [合同名称, 合同标的, Subject], type: text }
  - { key: party_a, label: 甲方, aliases: [甲方名称, 委托方, 发包人, 需方, Party A], type: org, required: true }
  - { key: party_a_uscc, label: 统一社会信用代码, aliases: [纳税人识别号], within: [甲方, 委托方, 发包人, 需方, Party A], type: cn_uscc }
  - { key: party_a_representative, label: 法定代表人, aliases: [Legal representative], within: [甲方, 委托方, 发包人, 需方, Party A], type: text }
  - { key: party_b, label: 乙方, aliases: [乙方名称, 受托方, 承包人, 供方, Party B], type: org, required: true }
  - { key: party_b_uscc, label: 统一社会信用代码, aliases: [纳税人识别号], within: [乙方, 受托方, 承包人, 供方, Party B], type: cn_uscc }
  - { key: party_b_representative, label: 法定代表人, aliases: [Legal representative], within: [乙方, 受托方, 承包人, 供方, Party B], type: text }
  - key: amount
    label: 合同金额
    aliases: [合同总金额, 合同总价, 合同总额, 合同价款, 合同总价款, 签约合同价, Contract amount, Contract price, Contract value]
    type: money
    currency: CNY
    required: true
  - { key: signed_on, label: 签订日期, aliases: [签订时间, 签约日期, 签署日期, Date of signing], type: date }
  - key: start_date
    label: 生效日期
    aliases: [开始日期, Effective date, Start date]
    type: date
    range: { labels: &term [合同期限, 合同有效期, 履行期限, 服务期限, Term], take: start }
  - key: end_date
    label: 到期日期
    aliases: [终止日期, 结束日期, Expiry date, End date]
    type: date
    range: { labels: *term, take: end }
  - key: status
    label: 合同状态
    type: enum
    options:
      - { value: pending, label: 未生效 }
      - { value: active, label: 履行中 }
      - { value: expired, label: 已到期 }
    derive: { period: [start_date, end_date], before: pending, during: active, after: expired }
rules:
  - { order: [start_date, end_date] }
