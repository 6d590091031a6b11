// The names of sections in other languages, in lower case and with a space for any punctuation.

export const TRANSLATED = {
  criteria: [
    '(?:验收|驗收|成功|完成)(?:标准|標準|条件|條件|准则|定义|定義|指标|清单)',
    '(?:受け?入れ?|完了|成功)の?(?:基準|条件|定義)',
    '(?:인수|수용|승인|완료|성공) ?(?:기준|조건|정의|지표)',
    'criterios? de (?:aceptación|éxito)|definición de (?:hecho|terminado)',
    'critérios? de (?:aceitação|aceite|sucesso)|definição de pronto',
    'critères? (?:d acceptation|de (?:succès|réussite|validation))',
    'criteri di (?:accettazione|successo)',
    '(?:akzeptanz|abnahme|erfolgs)kriterien',
    'критерии (?:при[её]мки|успеха|готовности|завершения)',
    'tiêu chí (?:chấp nhận|thành công|hoàn thành)',
  ],
  deferred: [
    '(?:未来|未來|后续|後續)(?:工作|计划|計劃|规划|規劃|扩展|优化|改进|功能)|范围外|範圍外|非目标|暂缓|暂不实现|延后',
    '(?:将来|今後)の(?:課題|拡張|予定|改善)|スコープ外|対象外|保留',
    '(?:향후|추후) ?(?:과제|계획|작업|개선|개선 ?사항)|범위 ?(?:외|밖)|보류',
    'futuro|(?:trabajo|trabalho)s? futuros?|(?:mejoras|melhorias) futuras|fuera del? alcance|fora d[eo] escopo|pospuesto|adiado',
    'hors (?:du )?périmètre|(?:améliorations|évolutions) futures|reporté',
    'zurückgestellt|nicht ziele|zukünftige (?:erweiterungen|verbesserungen)',
    'отложено|на будущее|будущие улучшения|вне рамок',
  ],
  log: [
    '(?:进度|工作|迭代|执行|进展)(?:日志|记录)|(?:作業|進捗)(?:ログ|履歴|記録)|(?:작업|진행) ?(?:로그|기록|일지)',
    'registro de progres+o|journal de bord|arbeitsprotokoll|журнал работы?',
  ],
  tasks: [
    '(?:任务|任務|待办)(?:列表|清单|事项)?|タスク(?:一覧|リスト)?|やること|작업 ?목록|할 ?일',
    'tareas|tarefas|tâches|aufgaben|задачи',
  ],
};
