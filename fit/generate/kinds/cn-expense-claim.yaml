title: 费用报销单 | 差旅费报销单 | 报销申请单
style: form
languages: [zh-CN]
rules: [{ sum: [costs.amount], equals: total }]
blocks:
  - is: letterhead
    items: |
      company! ; org ; 单位名称 | 公司 ; 报销人所在的单位。
  - is: pairs
    items: |
      number ; id ; 单据编号 | 报销单号 | 编号 ; 报销单的编号。
      date! ; date 0 0 ; 报销日期 | 填报日期 | 申请日期 | 日期 ; 填写报销单的日期。
      claimant! ; person ; 报销人 | 申请人 | 出差人 | 姓名 ; 申请报销的人，不是审批人。
      unit ; department ; 部门 | 所属部门 | 报销部门 ; 报销人所在部门。
      reason ; text 赴{town}参加行业展会 | 客户现场设备调试及操作人员培训 | 项目验收 ; 事由 | 出差事由 | 报销事由 ; 发生费用的原因。
      period ; range start end ; 出差时间 | 起止日期 | 出差期间
      start ; date -20 -18 ; 出发日期 | 开始日期 ; 出差的第一天。
      end ; date -9 -7 ; 返回日期 | 结束日期 ; 出差的最后一天。
      method ; enum 现金 | 转账 | 冲借款 ; 支付方式 | 付款方式 | 结算方式 ; 报销款如何支付。
  - is: table
    name: costs
    heading: 费用明细 | 报销明细
    rows: [2, 9]
    sums: [amount]
    sections: 交通 | 食宿 | 其他
    items: |
      day ; date -18 -9 ; 发生日期 | 费用日期 ; 费用发生的日期。
      item! ; text 高铁票 | 住宿费 | 市内交通 | 餐费补助 | 资料打印及快递费 | 机票 ; 费用项目 | 摘要 | 费用类别 ; 费用的名称。
      slips? ; integer 1 6 ; 单据张数 | 附件
      amount! ; money 20 2000 ; 金额 | 报销金额 ; 这一项的金额。
  - is: totals
    items: |
      total! ; money = costs.amount ; 报销总额 | 合计 | 合计金额 | 总计（小写） ; 报销的总金额，未扣借款。
      advance? ; money = total * 0.5 ; 预借金额 | 原借款 | 已借支 ; 事先借支的金额。
      rest ; money = total - advance ; 应补金额 | 实付金额
  - is: signatures
    items: |
      approver ; person ; 审批人 | 批准人 | 领导审批 ; 最终批准的人。
      checker ; person ; 会计 | 财务复核
      cashier ; person ; 出纳
