import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from 'aws-lambda';

export type HttpEvent = APIGatewayProxyEventV2;
export type HttpResult = APIGatewayProxyStructuredResultV2;

export function timeOf(event: HttpEvent): string {
  return new Date(event.requestContext.timeEpoch).toISOString();
}

/** The gateway sees only CloudFront's address, so a CloudFront function puts the viewer's address in this header. */
export function networkAddressOf(event: HttpEvent): string {
  return event.headers['x-viewer-address'] ?? event.requestContext.http.sourceIp;
}

export function bytesOf(event: HttpEvent): Buffer {
  return Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8');
}
