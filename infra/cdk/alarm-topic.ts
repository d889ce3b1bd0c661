import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Subscription, SubscriptionProtocol, Topic } from 'aws-cdk-lib/aws-sns';
import { Stack } from 'aws-cdk-lib/core';
import type { Construct } from 'constructs';

/** Mails whatever one AWS service publishes to the people who run the fund's systems. */
export class AlarmTopic extends Topic {
  constructor(scope: Construct, id: string, address: string, publisher: 'cloudwatch' | 'ses') {
    super(scope, id, { enforceSSL: true });
    new Subscription(this, 'Mail', { topic: this, protocol: SubscriptionProtocol.EMAIL, endpoint: address });
    // `enforceSSL` replaces the default policy, so the account's own services need explicit permission to publish.
    this.addToResourcePolicy(
      new PolicyStatement({
        actions: ['sns:Publish'],
        principals: [new ServicePrincipal(`${publisher}.amazonaws.com`)],
        resources: [this.topicArn],
        conditions: { StringEquals: { 'aws:SourceAccount': Stack.of(this).account } },
      }),
    );
  }
}
