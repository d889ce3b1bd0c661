import { Certificate, CertificateValidation } from 'aws-cdk-lib/aws-certificatemanager';
import { CfnWebACL } from 'aws-cdk-lib/aws-wafv2';
import { Stack, type StackProps } from 'aws-cdk-lib/core';
import type { Construct } from 'constructs';
import type { DeploySettings } from './settings.ts';

/**
 * The limits for one address in five minutes. They are high because a mobile network puts many phones behind one
 * address.
 */
const MOST_REQUESTS = 6000;
const MOST_SIGN_INS = 200;

/** These rules read bodies, and would block long forms, uploaded files and whatever people type into them. */
const BODY_RULES = [
  'SizeRestrictions_BODY',
  'CrossSiteScripting_BODY',
  'GenericLFI_BODY',
  'GenericRFI_BODY',
  'EC2MetaDataSSRF_BODY',
];

type Rule = Omit<CfnWebACL.RuleProperty, 'priority' | 'visibilityConfig'>;

/** Requests are not sampled, because the samples would hold tokens. */
function visibility(metricName: string): CfnWebACL.VisibilityConfigProperty {
  return { metricName, cloudWatchMetricsEnabled: true, sampledRequestsEnabled: false };
}

function managed(name: string, onlyCounted: readonly string[] = []): Rule {
  const ruleActionOverrides = onlyCounted.map((rule) => ({ name: rule, actionToUse: { count: {} } }));
  const group = { vendorName: 'AWS', name, ...(onlyCounted.length > 0 && { ruleActionOverrides }) };
  return { name, overrideAction: { none: {} }, statement: { managedRuleGroupStatement: group } };
}

function rateLimit(name: string, limit: number, scopeDownStatement?: CfnWebACL.StatementProperty): Rule {
  return {
    name,
    action: { block: { customResponse: { responseCode: 429 } } },
    statement: { rateBasedStatement: { aggregateKeyType: 'IP', limit, scopeDownStatement } },
  };
}

/** CloudFront takes its firewall and its certificate from us-east-1 only. */
export class EdgeStack extends Stack {
  readonly firewallArn: string;
  readonly certificate: Certificate | undefined;

  constructor(scope: Construct, id: string, { domain }: DeploySettings, props: StackProps) {
    super(scope, id, props);
    const rules = [
      rateLimit('Requests', MOST_REQUESTS),
      rateLimit('SignIns', MOST_SIGN_INS, {
        regexMatchStatement: {
          fieldToMatch: { uriPath: {} },
          regexString: '/users/(login|registeruser|confirmemail|resetpassword)$',
          textTransformations: [{ priority: 0, type: 'URL_DECODE' }],
        },
      }),
      managed('AWSManagedRulesAmazonIpReputationList'),
      // API clients need not send a User-Agent header.
      managed('AWSManagedRulesCommonRuleSet', [...BODY_RULES, 'NoUserAgent_HEADER']),
      managed('AWSManagedRulesKnownBadInputsRuleSet'),
    ];
    this.firewallArn = new CfnWebACL(this, 'Firewall', {
      scope: 'CLOUDFRONT',
      defaultAction: { allow: {} },
      visibilityConfig: visibility('Firewall'),
      rules: rules.map((rule, priority) => ({ ...rule, priority, visibilityConfig: visibility(rule.name) })),
    }).attrArn;
    this.certificate = domain
      ? new Certificate(this, 'Certificate', { domainName: domain, validation: CertificateValidation.fromDns() })
      : undefined;
  }
}
