// Builds the command when npm installs it from git or packs it. The workspace's own installs leave that to `npm start`.
import { setUp } from "./set-up.js";

const { npm_config_user_agent = "", npm_command } = process.env;
if (!npm_config_user_agent.startsWith("pnpm/") || ["pack", "publish"].includes(npm_command)) setUp();
