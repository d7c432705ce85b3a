title: 电费通知单 | 电费账单 | 用电缴费通知
style: bill
languages: [zh-CN]
blocks:
  - is: letterhead
    items: |
      utility! ; text {town}{place}供电有限公司 ; 供电单位 | 收费单位 ; 收取电费的单位。
      hotline ; phone ; 服务电话
  - is: pairs
    heading: 用户信息
    items: |
      customer! ; anyone ; 户名 | 用户名称 | 客户名称 ; 用电的人或单位。
      account! ; text ########## ; 户号 | 用户编号 | 缴费号 ; 用户的编号，不是电表号。
      meter ; id ; 电表编号 | 表号
      site ; address ; 用电地址 | 地址 ; 用电的地址。
      period ; range start end ; 计费周期 | 用电期间 | 账单周期
      start ; date -32 -31 ; 计费开始日期 | 上次抄表日期 ; 计费的第一天。
      end ; date -2 -1 ; 计费结束日期 | 本次抄表日期 ; 计费的最后一天。
      due ; date 12 20 ; 缴费截止日期 | 最迟缴费日 | 交费期限 ; 最迟缴费的日期。
  - is: matrix
    heading: 用电情况
    columns: [本期 | 本月, 上期 | 去年同期]
    items: |
      used! ; integer 100 3000 ; 用电量 | 电量（千瓦时） | 总电量 ; 本期的用电量，不是上期的。
      before ; integer 100 3000 ; 上期用电量
      peak ; integer 20 90 ; 峰段电量 | 尖峰电量
      peak_before ; integer 20 90 ; 上期峰段
  - is: totals
    heading: 费用信息
    items: |
      current! ; money = used * 0.56 ; 本期电费 | 本月电费 | 电费金额 ; 本期产生的电费。
      arrears? ; money 10 200 ; 往期欠费 | 上期欠费 | 历史欠费 ; 以前未缴的电费。
      penalty? ; money 1 9 ; 违约金
      total! ; money = current + arrears + penalty ; 应缴金额 | 应缴合计 | 本次应付 | 合计应收 ; 这次一共要缴的金额。
  - { is: notes, heading: 温馨提示, text: 超过缴费截止日期将按日收取违约金。 | 请凭户号在营业厅或手机上缴费。 }
  - { is: stub, text: account | due | total }
