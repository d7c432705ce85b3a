title: 机动车登记信息 | 车辆信息查询单 | 机动车检验登记表
style: form
languages: [zh-CN]
blocks:
  - is: pairs
    items: |
      plate! ; text 浙A##### | 川A??### | 粤E##### ; 车牌号 | 号牌号码 | 车牌号码 | 牌照号 ; 车辆的号牌号码。
      colour ; text 蓝色 | 绿色 ; 号牌颜色 | 车身颜色
      kind ; text 小型轿车 | 轻型厢式货车 | 小型普通客车 ; 车辆类型 | 车型 ; 登记的车辆类型。
      owner! ; anyone ; 所有人 | 车主 | 机动车所有人 | 车主姓名/名称 ; 车辆的所有人，不是代理人。
      home ; address ; 住址 | 所有人地址 | 住所地址 ; 所有人的地址。
      use ; enum 非营运 | 营运 | 租赁 ; 使用性质 | 用途 ; 车辆的使用性质。
      model ; text {place}牌???####?? ; 品牌型号 | 厂牌型号 ; 车辆的品牌和型号。
      vin! ; text {vehicle.vin} ; 车架号 | 车辆识别代号 | 车辆识别代号/车架号 | VIN ; 车辆识别代号，不是发动机号。
      engine ; text ??####### ; 发动机号 | 发动机号码 ; 发动机的号码。
      motor ; text ??###?? ; 发动机型号
      registered ; date -2500 -500 ; 注册日期 | 初次登记日期 | 初登日期 ; 首次登记的日期。
      issued ; date -400 -10 ; 发证日期 | 出厂日期
      seats ; integer 2 7 人 ; 核定载人数 | 核定载客 | 座位数 ; 核定的人数。
      mass ; integer 1800 4400 kg ; 总质量 | 最大总质量 ; 总质量，不是整备质量。
      kerb ; integer 1100 1700 kg ; 整备质量 | 准牵引总质量
      expires ; date 100 700 ; 检验有效期至 | 年检到期日 ; 检验有效期的最后一天。
  - is: pairs
    heading: 代理人
    items: |
      agent! ; person ; 代理人姓名 | ^姓名
      agent_address ; address ; 代理人住址 | ^住址
