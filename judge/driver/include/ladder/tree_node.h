// LeetCode defines this for every problem.
struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int value = 0, TreeNode* leftTree = nullptr, TreeNode* rightTree = nullptr)
        : val(value), left(leftTree), right(rightTree) {}
};
