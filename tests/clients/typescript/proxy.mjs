// Steering the proxy. proxy.py explains the steps.

export const url = process.env.PROXY_URL;
const post = (path, body) => fetch(url + path, { method: "POST", body: JSON.stringify(body) });

export const script = (...steps) => post("/script", steps);
export const seen = async () => (await post("/seen")).json();
export const held = () => post("/held");
export const release = () => post("/release");
