// What LeetCode puts ahead of a solution: the standard library, with its names in scope, and the
// two node types of its other problems.
#include <bits/stdc++.h>

#include "entry.h"

using namespace std;

struct ListNode {
    int val;
    ListNode* next;

    ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
};

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int value = 0, TreeNode* leftTree = nullptr, TreeNode* rightTree = nullptr)
        : val(value), left(leftTree), right(rightTree) {}
};
