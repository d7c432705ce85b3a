title: 出行行程单 | 网约车行程报销单 | 用车行程明细
style: bill
languages: [zh-CN]
rules: [{ sum: [trips.fare], equals: total }, { order: [start, end] }]
lists:
  spot: "{town}东站 | {place}大厦 | {town}国际机场T2航站楼出发层 | {place}酒店 | {place}科技园南门"
blocks:
  - is: letterhead
    items: |
      platform! ; text {place}出行 | {town}{place}汽车服务有限公司 ; 服务商 | 平台名称 ; 提供用车服务的平台。
      hotline ; phone ; 客服电话
  - is: pairs
    items: |
      rider! ; person ; 乘车人 | 旅客姓名 | 出行人 ; 乘车的人。
      mobile ; phone ; 手机号 | 行程人手机号 | 乘客电话 ; 乘车人的手机号。
      applied ; date 0 0 ; 申请日期 | 开具日期 | 填开日期 ; 开具行程单的日期。
      period ; range start end ; 行程起止日期 | 行程时间 | 用车期间
      start ; date -30 -30 ; 行程开始日期 | 起始日期 ; 行程的第一天。
      end ; date -2 -2 ; 行程结束日期 | 截止日期 ; 行程的最后一天。
      number ; id ; 行程单号 | 单据号 | 印刷序号 ; 行程单的编号。
      company ; org ; 单位名称 | 发票抬头 ; 报销的单位。
  - is: table
    name: trips
    heading: 行程明细
    rows: [1, 18]
    sums: [fare]
    items: |
      position ; position ; 序号
      car ; text 快车 | 专车 | 出租车 ; 车型
      day! ; date -30 -2 ; 乘车日期 | 日期 | 上车时间 ; 乘车的日期。
      from! ; text {spot} ; 起点 | 出发地 | 上车地点 ; 上车的地点。
      to! ; text {spot} ; 终点 | 目的地 | 下车地点 ; 下车的地点。
      distance ; decimal 2 50 ; 里程（公里）
      fare! ; money 9 180 ; 金额 | 车费 | 可开票金额 ; 这次行程的费用。
  - is: totals
    items: |
      total! ; money = trips.fare ; 合计金额 | 合计 | 总费用 ; 全部行程的费用。
      saved ; money 2 30 ; 已优惠金额 | 优惠合计
