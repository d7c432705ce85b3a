title: 收款收据 | 收据 | 收款凭证
style: slip
languages: [zh-CN]
blocks:
  - is: pairs
    items: |
      number! ; id ; 收据编号 | 收据号 | No. | 票据号码 ; 收据的编号。
      date! ; date 0 0 ; 收款日期 | 日期 | 入账日期 | - ; 收款的日期。
  - is: pairs
    items: |
      payer! ; anyone ; 交款单位 | 交款人 | 今收到 | 付款单位（个人） ; 交钱的单位或个人。
      reason ; text <1-12>月物业费 | 培训费 | 房屋租赁押金 | 设备维修及配件更换费用 ; 收款事由 | 事由 | 款项内容 | 系付 ; 收的是什么钱。
      method ; enum 现金 | 转账 | 支票 | 扫码 ; 收款方式 | 结算方式 | 支付方式 ; 付款的方式。
      amount! ; money 50 90000 ; 金额 | 收款金额 | 小写 | 本次实收 ; 本次收到的金额。
      words ; capitals amount ; 人民币（大写） | 金额大写
      rest ; money 100 9000 ; 尚欠金额 | 未收金额 ; 还没有收到的金额。
      contract ; id ; 合同编号 | 合同号 ; 相关合同的编号。
  - is: signatures
    items: |
      payee! ; org ; 收款单位 | 收款单位（盖章） | 开票单位 ; 收钱的单位。
      clerk ; person ; 经办人 | 经手人 | 经办 ; 经办收款的人。
      accountant ; person ; 会计 | 财务主管
