"""Recognising topics of courtesy and procedure, which are about no subject."""

import numpy as np

from topicshift.topics.model import TopicModel
from topicshift.topics.rule import centred

SIMILARITY = 0.58
EXAMPLES = (
    "Thanks, everyone, and good morning.",
    "Thank you for your help, I appreciate it.",
    "Thank you.",
    "That is a great question.",
    "I have a question.",
    "A quick answer to your question.",
    "Do not hesitate to ask, it was good to hear from you.",
    "Thanks for taking my question, and a quick follow-up.",
    "Congratulations, great job.",
    "Sorry for the delay, I apologize for the confusion.",
    "Hope you are doing well, have a great weekend.",
    "That sounds good, fine with me.",
    "Could you give us a little more color and detail?",
    "As I said in my prepared remarks and earlier comments.",
    "Turning to the next slide of the presentation.",
    "Welcome to the earnings conference call, thank you for joining.",
    "Joining me are our Chief Executive Officer and Chief Financial Officer.",
    "Operator, please open the line for questions.",
    "Please limit yourself to one question and rejoin the queue.",
    "I will now turn the call over for closing remarks.",
    "The press release and a replay of the webcast are on our investor relations website.",
    "Actual results may differ materially from these forward-looking statements.",
    "A reconciliation of non-GAAP financial measures is in the release.",
    "Please let me know if you have any questions or comments.",
    "Please see the attached file.",
    "Give me a call to discuss, my phone number is below.",
    "I will send you an email, I got your message.",
    "I look forward to hearing from you soon.",
    "Hi there, hello, how are you?",
    "Best wishes and good luck.",
    "Keep in touch.",
    "We spoke about it, as we discussed in our conversation.",
    "Feel free to contact me for more information.",
    "Just a quick note.",
    "What time and date would suit you?",
    "Good afternoon, good evening, good night.",
    "Switching gears, or shifting gears.",
    "Click the link to unsubscribe from this mailing list.",
    "This message is confidential and only for the intended recipient.",
)


def likeness_to_pleasantries(model: TopicModel, centroids: np.ndarray) -> np.ndarray:
    lemmas = model.lexicon.subject_words([example.lower() for example in EXAMPLES])
    examples = centred(model.encode(lemmas), model.rule.centre)
    return (centroids @ examples.T).max(axis=1)
