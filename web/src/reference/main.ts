import SwaggerUI from "swagger-ui-dist/swagger-ui-es-bundle.js";
import "swagger-ui-dist/swagger-ui.css";
import "./reference.css";

SwaggerUI({ url: "/openapi.json", dom_id: "#reference", validatorUrl: null, deepLinking: true });
