import SwaggerUI from "swagger-ui-dist/swagger-ui-es-bundle.js";
import "swagger-ui-dist/swagger-ui.css";
import { ROOT } from "../api/root";
import "./reference.css";

// No `deepLinking`: it puts a link inside each button, which a screen reader cannot reach.
// The schemas start folded: each route shows its own, and there are well over a hundred to draw.
SwaggerUI({ url: `${ROOT}/openapi.json`, dom_id: "#reference", validatorUrl: null, defaultModelsExpandDepth: 0 });
