title: 银行回单 | 电子回单 | 支付业务回单（付款） | 网上银行转账凭证
style: slip
languages: [zh-CN]
blocks:
  - is: letterhead
    items: |
      issuer! ; text {place}银行 | {town}农村商业银行 ; 出具银行 | 银行名称 ; 出具回单的银行。
  - is: pairs
    items: |
      date! ; date 0 0 ; 交易日期 | 记账日期 | 日期 | 入账日期 | 转账日期 ; 转账发生的日期，不是打印日期。
      number ; id ; 回单编号 | 电子回单号码 | 回单号 ; 这张回单的编号，不是流水号。
  - is: pairs
    heading: 付款人 | 付款方
    items: |
      payer! ; anyone ; 付款人名称 | 付款人 | 付款户名 | 付款单位 | 汇款人全称 | ^户名 | ^全称 ; 付款一方的户名。
      payer_account! ; account_id ; 付款人账号 | 付款账号 | 付方账号 | 转出账户 | ^账号 ; 付款一方的账号。
      payer_bank ; bank ; 付款人开户行 | 付款行 | 汇出行名称 | ^开户银行 ; 付款一方的开户银行。
  - is: pairs
    heading: 收款人 | 收款方
    items: |
      payee! ; anyone ; 收款人名称 | 收款人 | 收款户名 | 收款单位 | 对方户名 | ^户名 | ^全称 ; 收款一方的户名。
      payee_account! ; account_id ; 收款人账号 | 收款账号 | 对方账号 | 转入账户 | ^账号 ; 收款一方的账号。
      payee_bank ; bank ; 收款人开户行 | 收款行 | 汇入行名称 | ^开户银行 ; 收款一方的开户银行。
      payee_code ; text ############ ; 收款行行号 | ^行号
  - is: pairs
    items: |
      amount! ; money 200 900000 ; 金额 | 交易金额 | 金额（小写） | 转账金额 | 小写 ; 转账金额，不含手续费。
      words ; capitals amount ; 金额（大写） | 人民币大写
      fee ; money 1 50 ; 手续费 | 手续费金额 | 汇划费 ; 银行收取的手续费。
      purpose ; text 货款 | <1-12>月房租 | 服务费 | 合同####首付款 | 往来款 ; 用途 | 摘要 | 附言 | 交易用途 ; 这笔款项的用途。
      serial ; id ; 流水号 | 交易流水号 | 业务参考号 | 核心流水 ; 这笔交易的流水号。
      channel ; text 网上银行 | 柜面 ; 交易渠道
  - is: pairs
    items: |
      printed ; date 1 30 ; 打印日期 | 补打日期
      times ; integer 1 3 ; 打印次数
      teller ; text ##### ; 记账柜员 | 交易机构
  - { is: notes, text: 本回单不作为收款方发货依据，请勿重复记账。 | 可凭回单编号在网上银行验证。 }
