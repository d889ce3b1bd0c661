import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import { HttpOrigin, S3BucketOrigin } from 'aws-cdk-lib/aws-cloudfront-origins';
import { BucketDeployment, CacheControl, Source } from 'aws-cdk-lib/aws-s3-deployment';
import { Duration, Stack } from 'aws-cdk-lib/core';
import { Construct } from 'constructs';
import { API_PREFIX } from '#shared/lib/api/route.ts';
import type { DataStack } from './data-stack.ts';
import type { EdgeStack } from './edge-stack.ts';
import { PrivateBucket } from './private-bucket.ts';

export interface SiteProps {
  folder: string;
  data: DataStack;
  edge: EdgeStack;
  domain: string | undefined;
  apiDomainName: string;
  originSecret: string;
}

/**
 * Sends page addresses to index.html. CloudFront's custom error pages can't do this job, because they would also turn
 * the API's 403 and 404 replies into HTML.
 */
const PAGES_TO_INDEX = `function handler(event) {
  if (!event.request.uri.startsWith('/assets/') && !/^\\/[^/]+\\.\\w+$/.test(event.request.uri)) event.request.uri = '/index.html';
  return event.request;
}`;

/** Overwrites the header, so a caller can't choose the address that is kept with their signature. */
const NAME_THE_VIEWER = `function handler(event) {
  event.request.headers['x-viewer-address'] = { value: event.viewer.ip };
  return event.request;
}`;

function contentSecurityPolicy({ files, quarantine }: DataStack, region: string): string {
  const stored = `https://${files.bucketRegionalDomainName}`;
  const services = `https://${quarantine.bucketRegionalDomainName} https://cognito-idp.${region}.amazonaws.com`;
  return [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "style-src 'self'",
    "font-src 'self'",
    `img-src 'self' data: blob: ${stored}`,
    `connect-src 'self' ${stored} ${services}`,
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export class Site extends Construct {
  readonly distribution: cloudfront.Distribution;

  constructor(scope: Construct, id: string, { folder, data, edge, domain, apiDomainName, originSecret }: SiteProps) {
    super(scope, id);
    const bucket = new PrivateBucket(this, 'Bucket');
    const responseHeadersPolicy = new cloudfront.ResponseHeadersPolicy(this, 'Headers', {
      securityHeadersBehavior: {
        contentSecurityPolicy: {
          contentSecurityPolicy: contentSecurityPolicy(data, Stack.of(this).region),
          override: true,
        },
        strictTransportSecurity: { accessControlMaxAge: Duration.days(730), includeSubdomains: true, override: true },
        contentTypeOptions: { override: true },
        frameOptions: { frameOption: cloudfront.HeadersFrameOption.DENY, override: true },
        referrerPolicy: { referrerPolicy: cloudfront.HeadersReferrerPolicy.SAME_ORIGIN, override: true },
      },
    });
    const onRequest = (name: string, source: string): cloudfront.FunctionAssociation[] => {
      const code = cloudfront.FunctionCode.fromInline(source);
      const run = new cloudfront.Function(this, name, {
        functionName: `${Stack.of(this).stackName}-${name}`,
        code,
        runtime: cloudfront.FunctionRuntime.JS_2_0,
      });
      return [{ function: run, eventType: cloudfront.FunctionEventType.VIEWER_REQUEST }];
    };

    this.distribution = new cloudfront.Distribution(this, 'Distribution', {
      webAclId: edge.firewallArn,
      certificate: edge.certificate,
      domainNames: domain ? [domain] : undefined,
      minimumProtocolVersion: domain ? cloudfront.SecurityPolicyProtocol.TLS_V1_2_2021 : undefined,
      httpVersion: cloudfront.HttpVersion.HTTP2_AND_3,
      defaultBehavior: {
        origin: S3BucketOrigin.withOriginAccessControl(bucket),
        viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
        functionAssociations: onRequest('PagesToIndex', PAGES_TO_INDEX),
        responseHeadersPolicy,
      },
      additionalBehaviors: {
        [`${API_PREFIX}/*`]: {
          origin: new HttpOrigin(apiDomainName, { customHeaders: { 'x-origin-secret': originSecret } }),
          viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.HTTPS_ONLY,
          allowedMethods: cloudfront.AllowedMethods.ALLOW_ALL,
          cachePolicy: cloudfront.CachePolicy.CACHING_DISABLED,
          originRequestPolicy: cloudfront.OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER,
          functionAssociations: onRequest('NameTheViewer', NAME_THE_VIEWER),
          responseHeadersPolicy,
        },
      },
    });

    // Nothing is pruned: a tab that was open during a deploy still loads its own version's scripts.
    const common = { sources: [Source.asset(folder)], destinationBucket: bucket, prune: false };
    const hashed = new BucketDeployment(this, 'Assets', {
      ...common,
      exclude: ['*'],
      include: ['assets/*'],
      cacheControl: [CacheControl.maxAge(Duration.days(365)), CacheControl.immutable()],
    });
    const pages = new BucketDeployment(this, 'Pages', {
      ...common,
      exclude: ['assets/*'],
      cacheControl: [CacheControl.noCache()],
    });
    pages.node.addDependency(hashed);
  }
}
