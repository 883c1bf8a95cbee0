/**
 * The colours of classes and series, from Okabe and Ito's palette for colour-blind eyes. The first three also differ
 * in lightness. Colour is never the only cue: each goes with the shape at the same place in {@link SHAPES}.
 */
export const COLORS = ["#56b4e9", "#e69f00", "#00507d", "#009e73", "#d55e00", "#cc79a7", "#767676"] as const;

/** By the names that Observable Plot gives its symbols. */
export const SHAPES = ["circle", "square", "triangle", "diamond", "cross", "star", "wye"] as const;

/** The colours of everything else. */
export const INK = { text: "#1c2530", faint: "#5b6673", rule: "#d9dee4", accent: "#00507d", wash: "#cfe6f5" } as const;

/** The typefaces of pages and plots, as CSS. They are the system's own, so nothing is fetched. */
export const FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";

/** The style of every report. It is light only, so that a page looks as its print and its saved figures do. */
export const STYLE = `
*{box-sizing:border-box}
body{margin:0;background:#f4f6f8;color:${INK.text};font:15px/1.5 ${FONT}}
main{max-width:1080px;margin:0 auto;padding:32px 20px 64px}
h1{font-size:30px;line-height:1.2;margin:0 0 8px;overflow-wrap:anywhere}
h2{font-size:21px;line-height:1.3;margin:0 0 4px;overflow-wrap:anywhere}
h3{font-size:16px;margin:28px 0 8px}
p,li{max-width:78ch;overflow-wrap:anywhere}
p{margin:8px 0}
a{color:${INK.accent}}
section{background:#fff;border:1px solid ${INK.rule};border-radius:10px;padding:24px 28px;margin:20px 0}
.faint,figcaption,caption,small,footer{color:${INK.faint}}
small,figcaption,caption,footer{font-size:13px}
.notice,.answer{border-left:4px solid ${COLORS[1]};background:#fdf5e3;padding:10px 14px;border-radius:4px;margin:12px 0;max-width:none}
.answer{border-color:${INK.accent};background:#eef6fb}
.scroll{overflow-x:auto;margin:8px 0;max-width:100%}
table{border-collapse:collapse;font-variant-numeric:tabular-nums}
caption{caption-side:top;text-align:left;padding:0 0 4px}
th,td{padding:6px 12px;text-align:right;vertical-align:top;border-bottom:1px solid ${INK.rule}}
td{white-space:nowrap}
thead th{font-size:13px;color:${INK.faint};font-weight:600;vertical-align:bottom;border-bottom:2px solid ${INK.rule}}
th.text,td.text{text-align:left;white-space:normal}
tbody th{font-weight:600}
tr>:first-child{padding-left:0}
td small{display:block;font-size:12px}
.matrix td{text-align:center;min-width:62px;border:2px solid #fff;padding:6px 8px;print-color-adjust:exact}
.matrix th{border:0;padding:6px 8px;font-size:13px;font-weight:500}
.matrix thead th{text-align:center}
.matrix td small{color:inherit}
.matrix th small{display:block;font-size:11px}
.matrix caption{color:inherit;font-weight:600;font-size:14px}
.row{display:flex;flex-wrap:wrap;gap:8px 24px;align-items:flex-start}
figure{margin:14px 0;max-width:100%}
figure svg{display:block;max-width:100%;height:auto}
figcaption{max-width:78ch;margin-top:6px}
.row figcaption{width:0;min-width:100%}
button{font:inherit;color:${INK.accent};background:none;border:0;padding:0;cursor:pointer;text-decoration:underline}
details{border-top:1px solid ${INK.rule};padding:10px 0}
:not(details)+details{margin-top:24px}
summary{cursor:pointer;font-weight:600}
pre{background:#f4f6f8;padding:12px 16px;border-radius:6px;overflow:auto;max-height:70vh;font-size:13px}
@media(max-width:600px){section{padding:16px}main{padding:16px 8px}}
@media print{body{background:#fff}section{border:0;padding:0}button{display:none}figure,table{break-inside:avoid}pre{max-height:none}}
`;
