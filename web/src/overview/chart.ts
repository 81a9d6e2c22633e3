export const AXIS = { tickLine: false, axisLine: false, tick: { fill: "var(--faint)", fontSize: 12 } };

export const TOOLTIP = {
  isAnimationActive: false,
  cursor: { fill: "var(--sunken)" },
  itemStyle: { color: "var(--ink)", padding: 0 },
  contentStyle: { background: "var(--surface)", borderColor: "var(--line)", borderRadius: 8, fontSize: 13 },
};
